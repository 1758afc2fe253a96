export const discord = {
  groupDirector: "Organiser un tournoi",
  groupEvent: "Participer à un tournoi",
  groupGame: "Tes parties",
  groupClub: "Les réglages et les membres du club",
  groupPrivacy: "Tes données",

  ViewChannel: "Voir le salon",
  SendMessages: "Envoyer des messages",
  EmbedLinks: "Intégrer des liens",
  AttachFiles: "Joindre des fichiers",
  ReadMessageHistory: "Voir les anciens messages",
  CreatePublicThreads: "Créer des fils publics",
  SendMessagesInThreads: "Envoyer des messages dans les fils",

  previousPage: "Précédent",
  nextPage: "Suivant",
  myPage: "Me trouver",
  pageNumber: "Page {page} sur {pages}",

  failed:
    "Un problème est survenu de mon côté. Vérifie si c’est passé, puis réessaie. Si ça se répète, préviens la personne qui m’héberge.",
  busy: "Discord me demande de patienter. Réessaie {when}.",
  outdated: "Ce bouton ou cette commande n’est plus valable. `/help` te dit ce que je sais faire.",
  outsideServer: "Je ne fonctionne que sur un serveur où l’on m’a ajouté.",
  fileTooLarge: "Ce fichier dépasse {megabytes} Mo. Envoies-en un plus petit.",
  foreignFile: "Je ne lis que les fichiers envoyés sur Discord. Joins le fichier lui-même.",
  downloadFailed: "Je n’ai pas pu récupérer ce fichier sur Discord. Joins-le de nouveau.",
  cannotShowBoard:
    "Pour afficher un échiquier ici, il me manque : {permissions}. Demande à un admin, ou essaie un autre salon.",

  pickOne: "Fais ton choix",
  questionForgotten: "Je n’ai plus cette commande en mémoire. Envoie-la de nouveau.",
  questionNotYours: "Ce bouton est pour le membre à qui j’ai répondu. Demande-moi toi-même, et tu auras le tien.",
  questionAnswered: "Tu as déjà répondu.",
} as const;
