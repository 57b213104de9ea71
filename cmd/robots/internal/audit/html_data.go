package audit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/robots/robots/cmd/robots/internal/report"
	"github.com/robots/robots/cmd/robots/internal/term"
	"github.com/robots/robots/lint"
)

// reportData is what report.js draws the tree and the table from.
type reportData struct {
	Robots   []string          `json:"robots"`
	States   []label           `json:"states"`
	Problems []label           `json:"problems"`
	Notes    []string          `json:"notes"`
	Rows     [][7]any          `json:"rows"`
	Text     map[string]string `json:"text"`
}

type label struct {
	Label string      `json:"label"`
	Tone  report.Tone `json:"tone"`
	ID    string      `json:"id,omitempty"` // of a problem's card
}

func (r *Result) data(problems []problem) reportData {
	d := reportData{Problems: []label{}, Rows: make([][7]any, 0, len(r.Pages)), Text: map[string]string{}}
	for i := range r.Robots {
		d.Robots = append(d.Robots, r.RobotName(i))
	}
	for s := range stateCount {
		d.States = append(d.States, label{Label: r.Label(s), Tone: stateTones[s]})
	}
	for key, text := range r.Lang.Part("audit") {
		if name, ok := strings.CutPrefix(key, "report.ui."); ok {
			d.Text[name] = text
		}
	}
	flagged := map[string][]int{}
	for _, p := range problems {
		if p.severity() == lint.Info || p.check.Name == incomplete {
			continue
		}
		for _, f := range p.findings {
			if path := r.withoutOrigin(f.URL); !slices.Contains(flagged[path], len(d.Problems)) {
				flagged[path] = append(flagged[path], len(d.Problems))
			}
		}
		d.Problems = append(d.Problems, label{p.title(), severityTones[p.severity()], p.id()})
	}

	places := map[string]int{}
	for _, p := range r.Pages {
		var states string
		var notes []int
		for _, view := range p.Views {
			note := r.noteOn(p, view)
			if _, known := places[note]; !known {
				places[note], d.Notes = len(d.Notes), append(d.Notes, term.Readable(note))
			}
			states, notes = states+strconv.Itoa(int(view.State)), append(notes, places[note])
		}
		if slices.Min(notes) == slices.Max(notes) {
			notes = notes[:1] // one for all robots
		}
		d.Rows = append(d.Rows, [7]any{term.Readable(p.Path), p.Title, p.Status, states, notes, p.InSitemap, flagged[p.Path]})
	}
	return d
}

func (r *Result) noteOn(p *Page, view View) string {
	switch {
	case view.State == Broken && p.From != nil:
		return view.Why + " · " + r.word("linked-from", "url", p.From.Path)
	case view.Why == "" && p.Canonical != "":
		return r.word("canonical", "url", p.Canonical)
	}
	return view.Why
}
