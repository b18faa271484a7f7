package i18n

// frenchRefusals has the refusals of requests, accounts, games and challenges.
var frenchRefusals = map[string]string{}
