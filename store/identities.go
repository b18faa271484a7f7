package store

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/account"
	"valyum/domain/fault"
)

const (
	selectIdentities     = `select id, player_id, issuer, subject, label, linked_at from identities `
	outsideSignInColumns = `hash, provider, redirect_uri, proof_hash, subject, label, username, expires_at`
)

// InsertIdentity stores an identity, or updates its label if its player has it already.
func (s *Store) InsertIdentity(ctx context.Context, i account.Identity) error {
	ours, err := s.execAffected(ctx, `
		insert into identities as i (id, player_id, issuer, subject, label, linked_at)
		values (@id, @player, @issuer, @subject, @label, @linked_at)
		on conflict (issuer, subject) do update set label = @label where i.player_id = @player`,
		namedArgs{"id": i.ID, "player": i.Player, "issuer": i.Issuer, "subject": i.Subject, "label": i.Label, "linked_at": i.LinkedAt})
	if err == nil && !ours {
		return fault.IdentityTaken.New("another account already uses this sign-in")
	}
	return err
}

// Identity returns the identity of a subject at an issuer.
func (s *Store) Identity(ctx context.Context, issuer, subject string) (account.Identity, error) {
	return queryOne(ctx, s, pgx.RowToStructByPos[account.Identity], selectIdentities+`where issuer = $1 and subject = $2`, issuer, subject)
}

// Identities lists a player's identities, oldest first.
func (s *Store) Identities(ctx context.Context, player uuid.UUID) ([]account.Identity, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[account.Identity], selectIdentities+`where player_id = $1 order by id`, player)
}

// DeleteIdentity removes one of a player's identities.
func (s *Store) DeleteIdentity(ctx context.Context, player, id uuid.UUID) error {
	return s.exec(ctx, `delete from identities where player_id = $1 and id = $2`, player, id)
}

func scanOutsideSignIn(row pgx.CollectableRow) (o account.OutsideSignIn, err error) {
	err = row.Scan(&o.Hash, &o.Provider, &o.RedirectURI, &o.ProofHash, &o.Subject, &o.Label, &o.Username, &o.ExpiresAt)
	return o, err
}

// InsertOutsideSignIn stores a new attempt.
func (s *Store) InsertOutsideSignIn(ctx context.Context, o account.OutsideSignIn) error {
	return s.exec(ctx, `insert into outside_sign_ins (`+outsideSignInColumns+`) values ($1, $2, $3, null, '', '', '', $4)`,
		o.Hash, o.Provider, o.RedirectURI, o.ExpiresAt)
}

// OutsideSignIn returns an attempt that has not expired.
func (s *Store) OutsideSignIn(ctx context.Context, hash []byte, now time.Time) (account.OutsideSignIn, error) {
	return queryOne(ctx, s, scanOutsideSignIn,
		`select `+outsideSignInColumns+` from outside_sign_ins where hash = $1 and expires_at > $2`, hash, now)
}

// VerifyOutsideSignIn stores an attempt's first proof.
func (s *Store) VerifyOutsideSignIn(ctx context.Context, o account.OutsideSignIn) error {
	return s.exec(ctx, `
		update outside_sign_ins set (proof_hash, subject, label, username) = (@proof_hash, @subject, @label, @username)
		where hash = @hash and proof_hash is null`,
		namedArgs{"hash": o.Hash, "proof_hash": o.ProofHash, "subject": o.Subject, "label": o.Label, "username": o.Username})
}

// TakeOutsideSignIn deletes an attempt that is verified and has not expired, and returns it.
func (s *Store) TakeOutsideSignIn(ctx context.Context, hash []byte, now time.Time) (account.OutsideSignIn, error) {
	if err := requireTx(ctx); err != nil {
		return account.OutsideSignIn{}, err
	}
	return queryOne(ctx, s, scanOutsideSignIn,
		`delete from outside_sign_ins where hash = $1 and expires_at > $2 and proof_hash is not null returning `+outsideSignInColumns, hash, now)
}
