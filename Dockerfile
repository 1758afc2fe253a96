# docs/hosting.md says how to use this image. tooling/release/test/image.full.test.ts carries out its steps.
FROM node:24 AS build
WORKDIR /source
COPY . .
# Builds the package `rookery`, and gives it only the dependencies that it runs with, as the lockfile has them.
RUN npm run prepack \
  && mkdir /app /app/bin \
  && cp -r dist LICENSE package.json pnpm-lock.yaml /app \
  && node_modules/.bin/pnpm install --dir /app --prod --frozen-lockfile --ignore-scripts \
  && chmod +x /app/dist/cli/bin/rookery.js \
  && ln -s ../dist/cli/bin/rookery.js /app/bin/rookery

FROM node:24-slim
COPY --from=build /app /app
# 1000 is the base image's user `node`, who can write here and cannot change the program.
RUN mkdir /data && chown 1000:1000 /data
USER 1000:1000
VOLUME /data
# `rookery setup` saves the token in the current folder, and so in the volume.
WORKDIR /data
ENV PATH=/app/bin:$PATH NODE_ENV=production ROOKERY_DATA=/data HOST=0.0.0.0 PORT=8080
EXPOSE 8080
HEALTHCHECK --timeout=10s --start-period=1m \
  CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["rookery"]
CMD ["start"]
