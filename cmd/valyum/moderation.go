package main

import (
	"fmt"
	"net/url"

	"valyum/api"
	"valyum/domain/names"
)

type moderationFlags struct {
	Chat         string `default:"on" enum:"on,off" help:"Let a game's players write to each other: on or off."`
	RefusedWords string `help:"A file of words that names and chat may not hold, one on each line." placeholder:"FILE"`
	ContactURL   string `name:"contact-url" help:"Your contact page, or a mailto: URL, which clients link to." placeholder:"URL"`
	TermsURL     string `name:"terms-url" help:"Your terms of use." placeholder:"URL"`
	PrivacyURL   string `name:"privacy-url" help:"Your privacy policy." placeholder:"URL"`
}

func (f moderationFlags) pages() (api.Pages, error) {
	for flag, page := range map[string]string{"--contact-url": f.ContactURL, "--terms-url": f.TermsURL, "--privacy-url": f.PrivacyURL} {
		u, err := url.Parse(page)
		isMailto := err == nil && u.Scheme == "mailto" && u.Opaque != ""
		if page != "" && !isMailto && parseWebURL(page) == nil {
			return api.Pages{}, fmt.Errorf("%s: %q is not an https, http or mailto: URL", flag, page)
		}
	}
	return api.Pages{Contact: f.ContactURL, Terms: f.TermsURL, Privacy: f.PrivacyURL}, nil
}

func (f moderationFlags) refusedWords() (words names.RefusedWords, err error) {
	if f.RefusedWords == "" {
		return words, nil
	}
	text, err := readText(f.RefusedWords)
	if err == nil {
		words, err = names.ParseRefusedWords(string(text))
	}
	if err != nil {
		return words, fmt.Errorf("--refused-words: %w", err)
	}
	return words, nil
}
