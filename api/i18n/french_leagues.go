package i18n

// frenchLeagues has the refusals about leagues and seasons.
var frenchLeagues = map[string]string{}
