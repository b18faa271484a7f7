package i18n

// frenchImports has what is said of an imported file.
var frenchImports = map[string]string{}
