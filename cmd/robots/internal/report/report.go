// Package report writes a result as one self-contained HTML page, for light and
// dark screens, phones and paper.
//
// A [Page] is a verdict followed by sections of [Block] values. Every string is
// shown as text. The page's Content-Security-Policy lets it load nothing, and
// run no style or script but its own.
package report

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"reflect"
	"regexp"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

var (
	//go:embed report.css
	style string
	//go:embed report.html
	markup string
)

// A Tone colours a verdict, a figure or a label. The zero value is plain.
type Tone string

// The tones.
const (
	Good    Tone = "good"
	Info    Tone = "info"
	Warning Tone = "warning"
	Bad     Tone = "bad"
	Muted   Tone = "muted"
)

// A Page is a whole report.
type Page struct {
	Lang     string // a language tag; English if empty
	Kind     string // such as "Indexing audit"
	Title    string // what was examined
	Facts    []Fact // when and how
	Verdict  Verdict
	Lead     []Block // under the verdict
	Sections []Section
	Footer   string

	// Script and Style are the program's own code, never made from input. Script
	// finds Data as JSON in the element with the id "data".
	Script, Style string
	Data          any
}

// A Fact is a labelled value.
type Fact struct{ Label, Value string }

// A Verdict is the answer, for a reader who goes no further.
type Verdict struct {
	Tone     Tone
	Headline string
	Text     string
}

// A Section has a heading, and a link in the page's menu.
type Section struct {
	ID     string
	Title  string
	Intro  string
	Blocks []Block
}

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{
		"kind":  func(b Block) string { return reflect.TypeOf(b).Name() },
		"prose": prose,
	}).Parse(markup))
})

var backquoted = regexp.MustCompile("`([^`]+)`")

// prose escapes a text, and sets its backquoted parts as code.
func prose(text any) template.HTML {
	return template.HTML(backquoted.ReplaceAllString(template.HTMLEscaper(text), "<code>$1</code>"))
}

// Write writes the page.
func (p Page) Write(w io.Writer) error {
	p.Lang = cmp.Or(p.Lang, "en")
	css := style + p.Style
	policy := "default-src 'none'; base-uri 'none'; form-action 'none'; style-src " + hash(css)
	if p.Script != "" {
		policy += "; script-src " + hash(p.Script)
	}
	buffered := bufio.NewWriter(w)
	// As whole elements, since the template would drop their comments and so change their hashes.
	err := templates().Execute(buffered, struct {
		Page
		Policy                      string
		StyleElement, ScriptElement template.HTML
	}{p, policy, element("style", css), element("script", p.Script)})
	if err != nil {
		return err
	}
	return buffered.Flush()
}

func element(name, code string) template.HTML {
	if code == "" {
		return ""
	}
	return template.HTML("<" + name + ">" + code + "</" + name + ">")
}

func hash(code string) string {
	sum := sha256.Sum256([]byte(code))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// Number returns n with its digits grouped as the language groups them.
func Number[N ~int | ~int64 | ~uint64](lang string, n N) string {
	return message.NewPrinter(language.Make(lang)).Sprintf("%d", n)
}
