package rest

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"

	"github.com/arbitre-club/arbitre/internal/safefile"
)

// The flags of a message.
const (
	NoPreviews = 1 << 2 // a link that a player wrote does not unfold
	Ephemeral  = 1 << 6 // only the person who asked sees it
)

// A Message is one to send. Whatever it holds, it pings nobody.
type Message struct {
	Content    string      `json:"content"`
	Flags      int         `json:"flags,omitempty"`
	Components []Component `json:"components,omitzero"` // when editing, an empty list removes them
	Mentions   noMentions  `json:"allowed_mentions"`
}

type noMentions struct{}

func (noMentions) MarshalJSON() ([]byte, error) { return json.RawMessage(`{"parse":[]}`), nil }

// The types of component.
const (
	ActionRow   = 1
	Button      = 2
	TextInput   = 4
	TextDisplay = 10
	Label       = 18
	Checkbox    = 23
)

// The styles of a button, and of a text input.
const (
	Primary   = 1
	Secondary = 2
	Success   = 3
	Danger    = 4

	OneLine   = 1
	Paragraph = 2
)

// A Component is a part of a message or of a modal.
type Component struct {
	Type        int         `json:"type"`
	CustomID    string      `json:"custom_id,omitempty"`
	Style       int         `json:"style,omitempty"`
	Label       string      `json:"label,omitempty"`
	Description string      `json:"description,omitempty"`
	Content     string      `json:"content,omitempty"`
	Value       string      `json:"value,omitempty"`
	Required    *bool       `json:"required,omitempty"` // a text input is, unless told
	Default     bool        `json:"default,omitempty"`
	Component   *Component  `json:"component,omitempty"`
	Components  []Component `json:"components,omitempty"`
}

// Post sends a message through a channel's webhook, and waits to hear that it is saved.
func (c *Client) Post(ctx context.Context, webhook safefile.Secret, m Message) error {
	address, err := url.Parse(string(webhook))
	if err != nil {
		return errors.New("the webhook's address is damaged")
	}
	query := address.Query()
	query.Set("wait", "true")
	address.RawQuery = query.Encode()
	return c.do(ctx, request{method: http.MethodPost, address: address.String(), body: m})
}
