# Builds the container image on each architecture, starts it, and publishes it as ghcr.io/OWNER/rookery.
# The release workflow runs it for each release. GitHub keeps a new package private until its owner makes it public.
name: Image

on:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read
  packages: write

jobs:
  build:
    strategy:
      matrix:
        include:
          - { arch: amd64, runner: ubuntu-24.04 }
          - { arch: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: docker build --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" --tag rookery .
      - name: Start it with no token, and wait until it is healthy and has made a backup
        timeout-minutes: 3
        run: |
          docker run --detach --name trial rookery
          until [ "$(docker inspect --format '{{.State.Health.Status}}' trial)" != starting ]; do sleep 2; done
          docker logs trial
          [ "$(docker inspect --format '{{.State.Health.Status}}' trial)" = healthy ]
          until docker exec trial sh -c 'ls sandbox/backups/*.jsonl.gz'; do sleep 2; done
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ secrets.GITHUB_TOKEN }}
      - name: Push it
        env:
          ARCH: ${{ matrix.arch }}
        run: |
          tag="ghcr.io/${GITHUB_REPOSITORY_OWNER,,}/rookery:$GITHUB_SHA-$ARCH"
          docker tag rookery "$tag"
          docker push "$tag"

  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v5
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ secrets.GITHUB_TOKEN }}
      - name: Give both one name
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY_OWNER,,}/rookery"
          docker buildx imagetools create --tag "$image:$(jq -r .version package.json)" --tag "$image:latest" \
            "$image:$GITHUB_SHA-amd64" "$image:$GITHUB_SHA-arm64"
