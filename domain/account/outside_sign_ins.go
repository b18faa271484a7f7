package account

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"time"

	"valyum/domain/fault"
	"valyum/domain/ids"
	"valyum/domain/names"
)

// OutsideSignInLifetime is how long someone has to sign in at a provider, and then to choose a username.
const OutsideSignInLifetime = 15 * time.Minute

// OutsideSignIn is an attempt to sign in through a provider. It is begun, verified, and then used once.
type OutsideSignIn struct {
	Hash        []byte // of its secret
	Provider    string
	RedirectURI string // empty for a native app's ID token
	ProofHash   []byte // nil until it is verified
	Subject     string
	Label       string
	Username    string // a suggestion
	ExpiresAt   time.Time
}

// OutsideSignInStore keeps attempts. It finds none that has expired.
type OutsideSignInStore interface {
	InsertOutsideSignIn(ctx context.Context, o OutsideSignIn) error
	OutsideSignIn(ctx context.Context, hash []byte, now time.Time) (OutsideSignIn, error)
	// VerifyOutsideSignIn stores an attempt's proof and what it showed, unless the attempt has one already or is gone.
	VerifyOutsideSignIn(ctx context.Context, o OutsideSignIn) error
	// TakeOutsideSignIn deletes an attempt that is verified, and returns it.
	TakeOutsideSignIn(ctx context.Context, hash []byte, now time.Time) (OutsideSignIn, error)
}

var errNoAttempt = fault.InvalidCredentials.At("attempt", "this sign-in has expired or has been used: start again")

// BegunSignIn is what a client needs to go to a provider.
type BegunSignIn struct {
	Flow
	Secret           string
	AuthorizationURL string
}

// BeginOutsideSignIn starts the code flow or, without a redirect URI, waits for a native app's ID token.
func (s *Service) BeginOutsideSignIn(ctx context.Context, providerID, redirectURI string) (begun BegunSignIn, err error) {
	const maxRedirectBytes = 2000
	provider := s.providerByID(providerID)
	switch {
	case provider == nil:
		return begun, fault.InvalidValue.At("provider", "this server has no such way to sign in")
	case len(redirectURI) > maxRedirectBytes:
		return begun, fault.InvalidValue.At("redirect_uri", "a redirect URI has at most %d bytes", maxRedirectBytes)
	}
	begun.Secret = rand.Text()
	begun.Flow = flowOf(begun.Secret, redirectURI)
	if redirectURI != "" {
		if begun.AuthorizationURL, err = provider.Client.AuthorizationURL(ctx, begun.Flow); err != nil {
			return begun, err
		}
	}
	return begun, s.store.InsertOutsideSignIn(ctx, OutsideSignIn{
		Hash: hashToken(begun.Secret), Provider: providerID, RedirectURI: redirectURI, ExpiresAt: s.now().Add(OutsideSignInLifetime),
	})
}

// Proof is a provider's answer: one of the two.
type Proof struct{ Code, IDToken string }

// VerifyOutsideSignIn checks a provider's answer. It returns the attempt, and the player who has its identity, if anyone does.
func (s *Service) VerifyOutsideSignIn(ctx context.Context, secret string, proof Proof) (OutsideSignIn, Player, error) {
	o, provider, err := s.withProvider(s.store.OutsideSignIn(ctx, hashToken(secret), s.now()))
	if err != nil {
		return OutsideSignIn{}, Player{}, err
	}
	if o, err = s.verifyOnce(ctx, provider, o, secret, proof); err != nil {
		return OutsideSignIn{}, Player{}, err
	}
	owner, err := s.ownerOf(ctx, provider.Issuer, o.Subject)
	return o, owner, err
}

// verifyOnce checks an attempt's first proof, and afterwards accepts only that one. It returns the attempt as verified.
func (s *Service) verifyOnce(ctx context.Context, provider *Provider, o OutsideSignIn, secret string, proof Proof) (OutsideSignIn, error) {
	proofHash := hashToken(proof.Code + "\n" + proof.IDToken)
	var failure error
	if o.ProofHash == nil {
		o.ProofHash = proofHash
		failure = s.checkProof(ctx, provider, o, secret, proof)
	}
	// Read again even after a failure, since a repeat of this request may have used the code first.
	stored, err := s.store.OutsideSignIn(ctx, o.Hash, s.now())
	if err != nil && !errors.Is(err, fault.NotFound) {
		return OutsideSignIn{}, err
	}
	if !bytes.Equal(stored.ProofHash, proofHash) {
		return OutsideSignIn{}, cmp.Or(failure, errNoAttempt)
	}
	return stored, nil
}

// ownerOf returns the player who has an identity, or the zero value if nobody does.
func (s *Service) ownerOf(ctx context.Context, issuer, subject string) (Player, error) {
	identity, err := s.store.Identity(ctx, issuer, subject)
	if errors.Is(err, fault.NotFound) {
		return Player{}, nil
	} else if err != nil {
		return Player{}, err
	}
	return s.Player(ctx, identity.Player)
}

func (s *Service) checkProof(ctx context.Context, provider *Provider, o OutsideSignIn, secret string, proof Proof) (err error) {
	flow := flowOf(secret, o.RedirectURI)
	var claims Claims
	switch native := o.RedirectURI == ""; {
	case native && (proof.IDToken == "" || proof.Code != ""):
		return fault.InvalidValue.At("id_token", `this attempt takes an "id_token" and no "code"`)
	case native:
		claims, err = provider.Client.Verify(ctx, proof.IDToken)
	case proof.Code == "" || proof.IDToken != "":
		return fault.InvalidValue.At("code", `this attempt takes a "code" and no "id_token"`)
	default:
		claims, err = provider.Client.Exchange(ctx, flow, proof.Code)
	}
	if err != nil {
		return err
	}
	if claims.Nonce != flow.Nonce {
		return fault.InvalidCredentials.New("the provider's answer was made for another sign-in: start again")
	}
	o.Subject = claims.Subject
	o.Label, _ = names.Display("", cmp.Or(claims.Name, claims.Username)) // one that will not do is left out
	if username, err := s.newUsername(claims.Username); err == nil {
		o.Username = username
	}
	return s.store.VerifyOutsideSignIn(ctx, o)
}

// withProvider completes the lookup of an attempt.
func (s *Service) withProvider(o OutsideSignIn, err error) (OutsideSignIn, *Provider, error) {
	provider := s.providerByID(o.Provider)
	if errors.Is(err, fault.NotFound) || err == nil && provider == nil {
		err = errNoAttempt
	}
	return o, provider, err
}

// takeIdentity uses up a verified attempt, in the caller's transaction. The identity has no player yet.
func (s *Service) takeIdentity(ctx context.Context, secret string) (Identity, error) {
	o, provider, err := s.withProvider(s.store.TakeOutsideSignIn(ctx, hashToken(secret), s.now()))
	if err != nil {
		return Identity{}, err
	}
	return Identity{ID: ids.New(), Issuer: provider.Issuer, Subject: o.Subject, Label: o.Label, LinkedAt: s.now()}, nil
}
