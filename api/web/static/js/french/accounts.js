// Accounts, settings and the admin screens in French.

export default {
  "A game is over": "Une partie est terminée",
  "A season is over": "Une saison est terminée",
  "A vacation stops your clocks in games of a day or more per turn. Left this year: {0}.":
    "Les vacances arrêtent vos horloges dans les parties d’un jour ou plus par tour. Il vous reste cette année : {0}.",
  "As a guest on this device, you have {0}.": "En invité sur cet appareil, vous avez {0}.",
  Automatic: "Automatique",
  "Be listed on the boards, and play from any device.": "Figurez au palmarès et jouez sur tous vos appareils.",
  "Change my password": "Changer mon mot de passe",
  "Current password": "Mot de passe actuel",
  Dark: "Sombre",
  "Delete my account": "Supprimer mon compte",
  "Download my data": "Télécharger mes données",
  "I am back": "Je suis de retour",
  "If you have forgotten your password, ask whoever runs this server for a link.":
    "Si vous avez oublié votre mot de passe, demandez un lien à la personne qui gère ce serveur.",
  Invitations: "Invitations",
  Language: "Langue",
  "Leave all that behind": "Tout abandonner",
  Light: "Clair",
  "My record": "Ma fiche",
  "My table in a league’s round": "Ma table dans une ronde de ligue",
  "No account yet?": "Pas encore de compte ?",
  "None of it will follow you to the other account, and you will not be able to get it back.":
    "Rien de cela ne vous suivra dans l’autre compte, et vous ne pourrez pas le récupérer.",
  Notifications: "Notifications",
  "Only players I follow may invite me": "Seuls les joueurs que je suis peuvent m’inviter",
  "Playing as a guest uses the invitation too. You can register later, on the same device.":
    "Jouer en invité utilise aussi l’invitation. Vous pourrez vous inscrire plus tard, sur le même appareil.",
  Register: "S’inscrire",
  "Sign out": "Se déconnecter",
  "Start my vacation": "Partir en vacances",
  Theme: "Thème",
  "This device": "Cet appareil",
  "Time is running out": "Le temps presse",
  "Totals reported at my table, and disputes": "Totaux déclarés à ma table, et contestations",
  "Turn off on this device": "Désactiver sur cet appareil",
  "Turn on for this device": "Activer sur cet appareil",
  "Until (optional)": "Jusqu’au (facultatif)",
  Vacation: "Vacances",
  "You are a guest: your games exist only on this device until you register.":
    "Vous jouez en invité : vos parties n’existent que sur cet appareil, tant que vous n’avez pas créé de compte.",
  "You are the only organiser of {0}. Add another first, or nobody will be able to run it.":
    "Personne d’autre n’organise {0}. Ajoutez d’abord un organisateur, sinon plus personne ne pourra s’en occuper.",
  "You keep your games, and your scores go on the boards.": "Vous gardez vos parties, et vos scores entrent au palmarès.",
  "You will leave your games, and your account will be gone for good.":
    "Vous quitterez vos parties, et votre compte sera supprimé définitivement.",
  "Your account": "Votre compte",
  "Your password is changed.": "Votre mot de passe est changé.",
  "Your username, to sign in and to be invited:": "Votre identifiant, pour vous connecter et recevoir des invitations :",
  "{0} game": "{0} partie",
  "{0} games": "{0} parties",
  "{0} league": "{0} ligue",
  "{0} leagues": "{0} ligues",
};
