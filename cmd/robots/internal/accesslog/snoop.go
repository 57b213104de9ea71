package accesslog

import (
	"strings"
	"time"
)

// A client goes straight to a disallowed path if that is among its next few
// requests after robots.txt, and comes within a few minutes.
const (
	straightRequests = 3
	straightSeconds  = 5 * 60
)

// A Snooper is a client that read robots.txt and went straight to a disallowed path.
type Snooper struct {
	Address    string    `json:"address"`
	Time       time.Time `json:"time"`       // of the first such reading
	Disallowed int64     `json:"disallowed"` // requests in the minutes after its readings
	Evidence   [2]string `json:"evidence"`   // the lines of that reading, and of the first such request
}

// A watch follows the clients that have just read robots.txt.
type watch struct {
	// Readings move to older once each straightSeconds, and are then forgotten.
	newer, older map[string]*reading
	turn         int64
	snoopers     map[string]*Snooper
	limits       *limits
	full         bool
}

type reading struct {
	time    int64
	line    string
	allowed int // requests since
	caught  bool
}

func (w *watch) read(v *visit) {
	if w.newer == nil || v.time >= w.turn {
		w.newer, w.older, w.turn = map[string]*reading{}, w.newer, v.time+straightSeconds
	}
	if len(w.newer) >= w.limits.readers && w.newer[v.address] == nil {
		w.full = true
		return
	}
	w.newer[strings.Clone(v.address)] = &reading{time: v.time, line: strings.Clone(v.line)}
}

func (w *watch) follow(v *visit, breaks bool) {
	if w.newer == nil || v.time > w.turn+straightSeconds {
		return
	}
	r := w.newer[v.address]
	if r == nil {
		r = w.older[v.address]
	}
	switch {
	case r == nil || v.time > r.time+straightSeconds:
	case !breaks:
		r.allowed++
	case r.caught || r.allowed < straightRequests:
		r.caught = true
		w.catch(r, v)
	}
}

func (w *watch) catch(r *reading, v *visit) {
	s := w.snoopers[v.address]
	if s == nil {
		if len(w.snoopers) >= w.limits.snoopers {
			w.full = true
			return
		}
		if w.snoopers == nil {
			w.snoopers = map[string]*Snooper{}
		}
		s = &Snooper{Address: strings.Clone(v.address), Time: utc(r.time), Evidence: [2]string{r.line, strings.Clone(v.line)}}
		w.snoopers[s.Address] = s
	}
	s.Disallowed++
}

func utc(unix int64) time.Time { return time.Unix(unix, 0).UTC() }
