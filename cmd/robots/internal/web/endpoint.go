package web

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/robots/robots/internal/messages"
)

// The limits, which docs/serve.md states.
const (
	maxBody          = 16 << 20
	maxFile          = 2 << 20
	maxAnswer        = 32 << 20
	maxURLs          = 5000
	maxAgents        = 250
	maxAgentLength   = 1000
	maxFindings      = 5000
	maxChanges       = 50_000
	maxAtOnce        = 32
	defaultTimeLimit = 15 * time.Second
)

// A refusal is an error with its HTTP status. Any other error is a 400.
type refusal struct {
	status  int
	message string
}

func (r refusal) Error() string { return r.message }

func refuse(status int, lang messages.Lang, key string, args ...any) error {
	return refusal{status, lang.Text("serve.error."+key, args...)}
}

// A failure is the body of an answer that is not a 200.
type failure struct {
	Error string `json:"error"`
}

// language is a part of every request.
type language struct {
	Lang messages.Lang `json:"lang"`
}

func (l language) lang() messages.Lang { return l.Lang }

type request interface{ lang() messages.Lang }

// endpoint makes a handler of a function from request to answer, within the
// limits of size, time and load.
func endpoint[Request request](s *server, work func(context.Context, Request) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request Request
		if err := decode(w, r, s.TimeLimit, &request); err != nil {
			fail(w, err)
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), s.TimeLimit)
		defer cancel()
		select {
		case s.slots <- struct{}{}:
			defer func() { <-s.slots }()
		case <-ctx.Done():
			fail(w, refuse(http.StatusTooManyRequests, request.lang(), "busy"))
			return
		}

		// Work that cannot be stopped is refused on time all the same. It keeps
		// its slot until it ends, so that it cannot pile up.
		var once sync.Once
		tooSlow := func() {
			w.Header().Set("Connection", "close")
			fail(w, refuse(http.StatusUnprocessableEntity, request.lang(), "too-slow", "limit", s.TimeLimit.Seconds()))
			_ = http.NewResponseController(w).Flush()
		}
		defer once.Do(func() {}) // after a panic too, w is not ours to write to
		defer context.AfterFunc(ctx, func() { once.Do(tooSlow) })()
		answer, err := work(ctx, request)
		once.Do(func() {
			switch {
			case ctx.Err() != nil:
				tooSlow()
			case err != nil:
				fail(w, err)
			default:
				w.Header().Set("Content-Type", "application/json")
				_ = json.NewEncoder(w).Encode(answer) // fails only when the client has left
			}
		})
	})
}

// unknownCall refuses in JSON what the mux would refuse in plain text.
func unknownCall(w http.ResponseWriter, r *http.Request) {
	status := http.StatusNotFound
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		status = http.StatusMethodNotAllowed
	}
	fail(w, refusal{status, "POST a JSON object to /api/check, /api/lint or /api/diff"})
}

// fail states the length of its answer, which is then whole before the handler returns.
func fail(w http.ResponseWriter, err error) {
	refused, _ := errors.AsType[refusal](err)
	body, _ := json.Marshal(failure{err.Error()})
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(body)+1))
	w.WriteHeader(cmp.Or(refused.status, http.StatusBadRequest))
	_, _ = w.Write(append(body, '\n'))
}

func decode(w http.ResponseWriter, r *http.Request, limit time.Duration, request any) error {
	connection := http.NewResponseController(w)
	_ = connection.SetReadDeadline(time.Now().Add(limit)) // every real connection has deadlines
	decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxBody))
	decoder.DisallowUnknownFields() // a misspelled "text" would otherwise allow everything
	err := decoder.Decode(request)
	if err == nil {
		if _, err = decoder.Token(); errors.Is(err, io.EOF) {
			_ = connection.SetReadDeadline(time.Time{})
			return nil
		} else if err == nil {
			err = errors.New("more follows it")
		}
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("the request is larger than %d MiB", maxBody>>20)}
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return refusal{http.StatusRequestTimeout, fmt.Sprintf("the request did not arrive within %v", limit)}
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return fmt.Errorf("the field %q cannot hold this %s", wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:], wrong.Value)
	}
	return fmt.Errorf("want one JSON object with this endpoint's fields: %w", err)
}
