package api

import (
	"cmp"
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/account"
)

// Features is what clients are told of the operator's choices.
type Features struct {
	Registration             account.Registration
	Mail, WebPush, FCM, Chat bool
}

// Pages are the operator's own. Any may be empty.
type Pages struct{ Contact, Terms, Privacy string }

func (s *server) GetServer(context.Context, oapi.GetServerRequestObject) (oapi.GetServerResponseObject, error) {
	return oapi.GetServer200JSONResponse{
		PublicURL:    optional.Of(s.config.PublicURL),
		Registration: cmp.Or(oapi.ServerInfoRegistration(s.Features.Registration), oapi.ServerInfoRegistrationOpen),
		Email:        s.Features.Mail,
		WebPush:      s.Features.WebPush,
		Fcm:          s.Features.FCM,
		Chat:         s.Features.Chat,
		Providers: view.Map(s.Accounts.Providers(), func(p account.Provider) oapi.Provider {
			return oapi.Provider{ID: p.ID, Name: p.Name, Issuer: p.Issuer}
		}),
		ContactURL: optional.Of(s.config.Pages.Contact),
		TermsURL:   optional.Of(s.config.Pages.Terms),
		PrivacyURL: optional.Of(s.config.Pages.Privacy),
	}, nil
}
