package lint

import (
	"fmt"
	"slices"
	"strings"
)

// A Severity says how sure it is that a finding does harm. A *Severity works as a flag and in JSON.
type Severity uint8

const (
	// Info matters only to old readers, or is tidiness.
	Info Severity = iota + 1
	// Warning means that a current search engine probably does something other than the file means.
	Warning
	// Error means that one does.
	Error
)

var severities = [...]string{Info: "info", Warning: "warning", Error: "error"}

// String returns "info", "warning" or "error".
func (s Severity) String() string {
	if s > Error {
		return ""
	}
	return severities[s]
}

// Set chooses a severity by its name, in any letter case.
func (s *Severity) Set(name string) error {
	found := slices.Index(severities[:], strings.ToLower(name))
	if found <= 0 {
		return fmt.Errorf("unknown level %q: want error, warning or info", name)
	}
	*s = Severity(found)
	return nil
}

// MarshalText returns the severity's name.
func (s Severity) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText is [Severity.Set].
func (s *Severity) UnmarshalText(name []byte) error { return s.Set(string(name)) }

// A Finding is one mistake. Its strings quote the file, control characters included.
type Finding struct {
	File     string   `json:"file"`
	Line     int      `json:"line"`   // from 1; zero when it is about no one line
	Column   int      `json:"column"` // from 1, in characters
	Check    string   `json:"check"`
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	URL      string   `json:"url"` // a path or URL that shows the effect, if any does

	EndColumn int      `json:"end_column,omitzero"` // just past the marked characters
	Span      Span     `json:"span,omitzero"`       // the same characters, as bytes of the text
	Source    string   `json:"-"`                   // the whole line
	Engines   []string `json:"engines,omitempty"`   // who is affected, such as "Google", in the finding's language
	Remedy    string   `json:"remedy,omitempty"`
	Fix       *Fix     `json:"fix,omitempty"`
}

// A Span is a range of bytes in a text.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// An Edit replaces a span with new text.
type Edit struct {
	Span
	Text string `json:"text"`
}

// A Fix carries out a finding's remedy.
type Fix struct {
	// Safe means proved to leave every rfc9309, google and yandex verdict as it
	// is, and to move the old dialects only toward them.
	Safe bool `json:"safe"`
	// Edits are in order, do not overlap, and refer to the text that was linted.
	Edits []Edit `json:"edits"`
}

// Apply returns the text that was linted, with this one fix made.
func (f *Fix) Apply(text string) string {
	var out strings.Builder
	done := 0
	for _, edit := range f.Edits {
		out.WriteString(text[done:edit.Start])
		out.WriteString(edit.Text)
		done = edit.End
	}
	out.WriteString(text[done:])
	return out.String()
}

// A Check describes one kind of finding, in one language.
type Check struct {
	Name        string   `json:"name"`
	Severity    Severity `json:"severity"`          // the usual one; a finding may have another
	Summary     string   `json:"summary"`           // one sentence
	Explanation string   `json:"explanation"`       // paragraphs, with `code` in backquotes
	Example     string   `json:"example,omitempty"` // a robots.txt on which it fires
	ExampleFile string   `json:"-"`                 // the name of that file
}
