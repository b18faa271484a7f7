package notice

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"slices"
)

// Receiver is something that takes deliveries. Each has its own workers, so that one that hangs holds up no other.
type Receiver struct {
	Channel Channel
	// Address is a webhook's URL, or an entry of the operator's list of push hosts. The other channels have one receiver each.
	Address string
}

// ID stands for the address where that is stored, since a webhook's URL may be a credential.
func (r Receiver) ID() string { return fmt.Sprintf("%.6x", sha256.Sum256([]byte(r.Address))) }

// Host is the part of the address that may be shown.
func (r Receiver) Host() string {
	if u, err := url.Parse(r.Address); err == nil && r.Channel == Webhook {
		return u.Host
	}
	return r.Address
}

// Receiver returns the delivery's receiver.
func (d Delivery) Receiver() Receiver {
	return Receiver{Channel: d.Channel, Address: d.Webhook + d.PushHost}
}

// Receivers lists those that the operator has set up.
func (s *Service) Receivers() (receivers []Receiver) {
	add := func(channel Channel, addresses ...string) {
		for _, address := range addresses {
			if r := (Receiver{Channel: channel, Address: address}); !slices.Contains(receivers, r) {
				receivers = append(receivers, r)
			}
		}
	}
	add(Webhook, s.config.Webhooks...)
	add(WebPush, s.config.PushHosts...)
	if s.senders.FCM != nil {
		add(FCM, "")
	}
	if s.senders.Mail != nil {
		add(Email, "")
	}
	return receivers
}
