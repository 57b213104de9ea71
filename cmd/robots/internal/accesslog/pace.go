package accesslog

import (
	"strings"
	"time"

	"github.com/robots/robots/agents"
)

// A habit is how an operator says that its robot reads Crawl-delay.
type habit struct {
	longest      time.Duration // it takes a longer delay for this one
	keepsGeneral bool          // the delay of "*" binds it even when it has a group
	windows      bool          // it fetches once in each window of that length, at any moment
}

var habits = map[string]habit{
	"bingbot":    {longest: 30 * time.Second, keepsGeneral: true, windows: true},
	"MJ12bot":    {longest: 20 * time.Second},
	"SemrushBot": {longest: 10 * time.Second},
}

// A Pace says whether a robot kept Crawl-delay.
type Pace string

// The paces. A robot has none if it was asked for no delay, or made too few requests to tell.
const (
	Kept        Pace = "kept"
	Broken      Pace = "broken"
	NotPromised Pace = "not-promised" // it went faster, and has never claimed to heed the line
)

// A pacer measures the gaps between requests.
type pacer struct {
	windows bool
	lanes   map[lane]*recent
	room    int
	full    bool
}

// A lane is the requests that should keep their distance. An operator answers
// for all of its addresses, but many strangers share a name such as "curl".
type lane struct{ host, address string }

type recent struct {
	times      [2]int64 // the latest first
	count      int
	redirected bool
}

// measure reports whether v ends a gap, and whether that was too short.
func (p *pacer) measure(l lane, v *visit) (gap, early bool) {
	r := p.lanes[l]
	if r == nil {
		if len(p.lanes) >= p.room {
			p.full = true
			return false, false
		}
		if p.lanes == nil {
			p.lanes = map[lane]*recent{}
		}
		r = new(recent)
		p.lanes[lane{strings.Clone(l.host), strings.Clone(l.address)}] = r
	}
	back := 0
	if p.windows {
		back = 1 // two requests may meet at the edge of their windows, but not three
	}
	// A log has whole seconds, and records the end of a request; so a second is forgiven.
	seconds := v.time - r.times[back]
	gap, early = r.count > back, seconds < max(int64(v.delay)-1, 1)
	if r.redirected && early {
		gap = false // following a redirect completes one fetch
	} else {
		r.times, r.count = [2]int64{v.time, r.times[0]}, r.count+1
	}
	r.redirected = v.status/100 == 3 && v.status != 304 && (gap || !r.redirected)
	return gap, gap && early
}

// pace forgives one gap in ten, and a single one, since slow responses bunch lines up.
func (r *Robot) pace(claim agents.Claim) Pace {
	switch {
	case r.Gaps == 0 || r.ShortGaps == 1 && r.Gaps < 10:
		return ""
	case r.ShortGaps*10 <= r.Gaps:
		return Kept
	case claim == agents.Yes:
		return Broken
	}
	return NotPromised
}
