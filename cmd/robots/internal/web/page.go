package web

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"embed"
	"fmt"
	"html"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/internal/messages"
	"github.com/robots/robots/internal/scan"
	"github.com/robots/robots/lint"
)

// page.js and page.css are built from ui by `npm run build`.
//
//go:embed static
var static embed.FS

// The nonce is for the style element that CodeMirror makes; data: is for the icons in page.css.
const securityPolicy = "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-%s'; img-src 'self' data:; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

func staticFile(name string) []byte {
	data, err := static.ReadFile("static/" + name)
	if err != nil {
		panic(err) // the files are built in
	}
	return data
}

func (s *server) page(w http.ResponseWriter, r *http.Request) {
	lang, nonce := s.langFor(r), rand.Text()
	w.Header().Set("Content-Security-Policy", fmt.Sprintf(securityPolicy, nonce))
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Referrer-Policy", "same-origin")
	filler := strings.NewReplacer("{lang}", lang.String(), "{nonce}", nonce, "{noscript}", html.EscapeString(lang.Text("serve.noscript")))
	_, _ = filler.WriteString(w, string(staticFile("index.html")))
}

// langFor relies on browsers listing their languages in order of preference.
func (s *server) langFor(r *http.Request) messages.Lang {
	lang := s.Lang
	for accepted := range strings.SplitSeq(r.Header.Get("Accept-Language"), ",") {
		if tag, _, _ := strings.Cut(accepted, ";"); lang != "" || lang.Set(strings.TrimSpace(tag)) == nil {
			break
		}
	}
	return lang
}

func asset(name string) http.Handler {
	data := staticFile(name)
	tag := fmt.Sprintf(`"%.8x"`, sha256.Sum256(data))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("ETag", tag)
		w.Header().Set("Cache-Control", "no-cache")
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	})
}

// A setup is all that the page needs to know before it starts.
type setup struct {
	Messages   map[string]string `json:"messages"`
	Checks     []lint.Check      `json:"checks"`
	Fields     []string          `json:"fields"`
	Purposes   []agents.Purpose  `json:"purposes"`
	Robots     []knownRobot      `json:"robots"`
	MainAgents []string          `json:"main_agents"`
	MaxURLs    int               `json:"max_urls"`
	File       *loaded           `json:"file,omitempty"`
	DraftID    string            `json:"draft_id"` // tells files of one name apart, and hides their paths
}

type knownRobot struct {
	Agent     string           `json:"agent"`
	Operator  string           `json:"operator"`
	Purposes  []agents.Purpose `json:"purposes"`
	MayIgnore bool             `json:"may_ignore"`
}

func (s *server) setup(_ context.Context, r language) (any, error) {
	answer := setup{Messages: r.Lang.Part("serve"), Checks: lint.Checks(r.Lang.String()), Purposes: agents.Purposes(), MaxURLs: maxURLs}
	for field := scan.UserAgent; field <= scan.License; field++ {
		answer.Fields = append(answer.Fields, field.Name())
	}
	for _, robot := range agents.All() {
		answer.Robots = append(answer.Robots, knownRobot{robot.Token, robot.Operator, robot.Purposes, robot.ObeysRobots == agents.No})
	}
	for _, robot := range agents.Main() {
		answer.MainAgents = append(answer.MainAgents, robot.Token)
	}
	if s.File != "" {
		content, err := ReadFile(s.File)
		if err != nil {
			return nil, refuse(http.StatusInternalServerError, r.Lang, "file", "name", filepath.Base(s.File))
		}
		answer.File = new(editable(r.Lang, filepath.Base(s.File), content))
		path, _ := filepath.Abs(s.File)
		answer.DraftID = fmt.Sprintf("%.8x", sha256.Sum256([]byte(path)))
	}
	return answer, nil
}

// ReadFile reads a robots.txt as the page does each time that it opens.
func ReadFile(path string) (string, error) {
	if info, err := os.Stat(path); err != nil {
		return "", err
	} else if !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a file", path)
	} else if info.Size() > maxFile {
		return "", fmt.Errorf("%s is larger than %d MiB", path, maxFile>>20)
	}
	content, err := os.ReadFile(path)
	return string(content), err
}
