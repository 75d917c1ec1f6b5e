// Package rest is the part of Discord's HTTP API, version 10, that Arbitre uses.
// It knows nothing of clubs, and no error of its own holds a token or an address.
package rest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"time"

	"github.com/arbitre-club/arbitre/internal/clock"
	"github.com/arbitre-club/arbitre/internal/safefile"
)

const (
	// userAgent has the form that Discord requires.
	userAgent = "DiscordBot (https://github.com/arbitre-club/arbitre, 1)"
	timeout   = 10 * time.Second
	// patience is the longest delay that a request waits out. A longer one is its caller's business.
	patience  = 5 * time.Second
	maxTries  = 3
	maxAnswer = 1 << 20
	// everyRoute is the key of the global rate limit.
	everyRoute = ""
)

// Discord's codes for the errors that call for something particular.
const (
	UnknownUser         = 10013
	UnknownWebhook      = 10015
	AlreadyAcknowledged = 40060
	ClosedDirect        = 50007
	NoSharedServer      = 50278
)

// An Error is Discord's refusal.
type Error struct {
	Status     int     `json:"-"`
	Code       int     `json:"code"`
	Message    string  `json:"message"`
	RetryAfter float64 `json:"retry_after"` // in seconds, with a status of 429
	Global     bool    `json:"global"`
}

func (e *Error) Error() string { return fmt.Sprintf("%d %s", e.Status, e.Message) }

// Wait returns the delay that Discord asks for.
func (e *Error) Wait() time.Duration { return seconds(e.RetryAfter) }

func seconds(n float64) time.Duration {
	return time.Duration(min(max(n, 0), 1e6) * float64(time.Second))
}

func throttled(wait float64) *Error {
	return &Error{Status: http.StatusTooManyRequests, Message: http.StatusText(http.StatusTooManyRequests), RetryAfter: wait}
}

// A Client keeps to the rate limits that Discord tells it of. It is safe for concurrent use.
type Client struct {
	API   string          // the address of the API; a channel's webhook has its own
	Token safefile.Secret // a bot's

	mu    sync.Mutex
	rests map[string]time.Time // until when a route must be left alone
}

var httpClient = &http.Client{
	Timeout:       timeout,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// A request is one call. Those that carry a token in their address need no other, and have no global limit.
type request struct {
	method, address string
	asBot           bool
	body, answer    any // either may be nil
}

func (c *Client) do(ctx context.Context, r request) error {
	for tries := 1; ; tries++ {
		if err := c.waitTurn(ctx, r); err != nil {
			return err
		}
		err := c.try(ctx, r)
		if refused, ok := errors.AsType[*Error](err); !ok || refused.Status != http.StatusTooManyRequests || tries == maxTries {
			return err
		}
	}
}

func (c *Client) waitTurn(ctx context.Context, r request) error {
	c.mu.Lock()
	wait := time.Until(c.rests[r.address])
	if r.asBot {
		wait = max(wait, time.Until(c.rests[everyRoute]))
	}
	c.mu.Unlock()
	if wait > patience {
		return throttled(wait.Seconds())
	}
	clock.Sleep(ctx, wait)
	return ctx.Err()
}

func (c *Client) rest(route string, wait time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now, rests := time.Now(), map[string]time.Time{}
	for route, until := range c.rests {
		if until.After(now) {
			rests[route] = until
		}
	}
	if until := now.Add(wait); until.After(rests[route]) {
		rests[route] = until
	}
	c.rests = rests
}

func (c *Client) try(ctx context.Context, r request) error {
	response, err := c.send(ctx, r)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err // without the address
	}
	if err != nil {
		return err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	if response.Header.Get("X-RateLimit-Remaining") == "0" {
		reset, _ := strconv.ParseFloat(response.Header.Get("X-RateLimit-Reset-After"), 64)
		c.rest(r.address, seconds(reset))
	}
	switch {
	case response.StatusCode >= http.StatusMultipleChoices:
		return c.refusal(r, response, body)
	case r.answer == nil:
		return nil
	case err != nil:
		return err
	default:
		return json.Unmarshal(body, r.answer)
	}
}

func (c *Client) send(ctx context.Context, r request) (*http.Response, error) {
	var body bytes.Buffer
	if r.body != nil {
		if err := json.NewEncoder(&body).Encode(r.body); err != nil {
			return nil, err
		}
	}
	req, err := http.NewRequestWithContext(ctx, r.method, r.address, &body)
	if err != nil {
		return nil, err
	}
	req.Header.Set("User-Agent", userAgent)
	if r.body != nil {
		req.Header.Set("Content-Type", "application/json")
	}
	if r.asBot {
		req.Header.Set("Authorization", "Bot "+string(c.Token))
	}
	return httpClient.Do(req)
}

func (c *Client) refusal(r request, response *http.Response, body []byte) *Error {
	refused := &Error{Status: response.StatusCode, Message: http.StatusText(response.StatusCode)}
	_ = json.Unmarshal(body, refused) // the proxy in front of Discord answers with a page
	if refused.Status != http.StatusTooManyRequests {
		return refused
	}
	if refused.RetryAfter == 0 {
		header, _ := strconv.Atoi(response.Header.Get("Retry-After"))
		refused.RetryAfter = float64(max(header, 1))
	}
	if c.rest(r.address, refused.Wait()); refused.Global {
		c.rest(everyRoute, refused.Wait())
	}
	return refused
}
