package fetch

import (
	"errors"
	"fmt"
	"time"

	"github.com/robots/robots"
)

// An Action is what to do about a URL. The zero value is none, and comes with an error.
type Action uint8

// The actions.
const (
	Allow Action = iota + 1
	Deny
	RetryLater
)

// String returns "allow", "deny" or "retry later".
func (a Action) String() string {
	switch a {
	case Allow:
		return "allow"
	case Deny:
		return "deny"
	case RetryLater:
		return "retry later"
	}
	return fmt.Sprintf("Action(%d)", a)
}

// A Decision is an action and its grounds.
type Decision struct {
	Action  Action
	Verdict robots.Verdict // with the deciding line; zero if no file was read
	Status  int            // of the last good answer for robots.txt; zero if there is none
	Fault   string         // how the latest fetch failed; beside a Status, the last good copy decided
	RetryAt time.Time      // for RetryLater
}

// Reason returns the grounds as an English clause.
func (d Decision) Reason() string {
	var reason string
	switch {
	case d.Action == RetryLater && d.Fault == "":
		return "the host's next turn is too far off"
	case d.Status == 0:
		return "robots.txt cannot be read: " + d.Fault
	case d.Verdict.Reason == robots.Matched:
		reason = fmt.Sprintf("line %d: %q", d.Verdict.Rule.Line, d.Verdict.Rule)
	case d.Verdict.Reason != 0:
		reason = d.Verdict.Reason.String()
	default:
		reason = "robots.txt answered " + statusText(d.Status)
	}
	if d.Fault != "" {
		reason += " (by the last good copy; now: " + d.Fault + ")"
	}
	return reason
}

// A [*Refusal] is one of these, as [errors.Is] sees it.
var (
	ErrDisallowed = errors.New("disallowed by robots.txt")
	ErrRetryLater = errors.New("retry later")
)

// A Refusal is the error for a request that was not sent.
type Refusal struct {
	URL string // without user or password; after a redirect, that of the hop
	Decision
}

func (r *Refusal) Error() string {
	if r.Action == RetryLater {
		return fmt.Sprintf("%v, at %s: %s", ErrRetryLater, r.RetryAt.UTC().Format(time.RFC3339), r.Reason())
	}
	return fmt.Sprintf("%v: %s", ErrDisallowed, r.Reason())
}

// Unwrap returns [ErrDisallowed] or [ErrRetryLater].
func (r *Refusal) Unwrap() error {
	if r.Action == RetryLater {
		return ErrRetryLater
	}
	return ErrDisallowed
}
