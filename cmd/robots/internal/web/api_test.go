package web

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/answer"
	"github.com/robots/robots/internal/messages"
)

func TestCheckReadsAgentsAsTheFlagsDo(t *testing.T) {
	got := ask[checkAnswer](t, New(Options{}), "check", object{
		"base64": []byte("User-agent: *\nDisallow: /\nAllow: /a\n"), "urls": []string{"/a"}, "lang": "ru", "dialect": "first-match",
		"agents": []string{"Mozilla/5.0 (compatible; YandexBot/3.0)", "yandexbot,archive"},
	})
	var lines []string
	for _, r := range got.Results {
		lines = append(lines, fmt.Sprint(r.Agent, " ", r.Allowed, " ", r.Reason))
	}
	if len(lines) != 1+len(agents.Select("archive")) || lines[0] != "YandexBot false решает группа *" {
		t.Errorf("got %q", lines)
	}
}

func TestDiffOfGivenURLs(t *testing.T) {
	got := ask[diffAnswer](t, New(Options{}), "diff", object{
		"old": "User-agent: *\nDisallow: /b", "new": "User-agent: *\nDisallow: /a",
		"agents": []string{"Googlebot"}, "urls": []string{"/a1", "/a", "/c"},
	})
	if len(got.Changes) != 2 || got.Changes[0].URL != "/a1" || got.Changes[1].URL != "/a" {
		t.Errorf("got %+v", got.Changes)
	}
}

func TestChangesAreFolded(t *testing.T) {
	var crowd strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&crowd, "User-agent: bot%d\n", i)
	}
	got := ask[changesAnswer](t, New(Options{}), "changes", object{
		"old":  "User-agent: GPTBot\nDisallow: /\n" + crowd.String(),
		"new":  "User-agent: GPTBot\nDisallow: /\nAllow: /b\n" + crowd.String() + "Disallow: /a\n",
		"urls": []string{"/a", "/a1", "/a2", "/a3", "/c"},
	})
	var lines []string
	for _, e := range got.Effects {
		lines = append(lines, fmt.Sprintln(e.URL, e.Allowed, e.Agents[0], len(e.Agents), e.AgentCount, e.URLs, e.URLCount))
	}
	want := "/b true GPTBot 1 1 [] 0\n/a false bot0 30 1000 [/a /a1 /a2] 4\n"
	if got := strings.Join(lines, ""); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestOverview(t *testing.T) {
	got := ask[overviewAnswer](t, New(Options{}), "overview", object{"text": `
User-agent: *
Disallow: /*

User-agent: Googlebot
Disallow: /a
Allow: /a

User-agent: Yandex
Allow: /$
Disallow: /

User-agent: GPTBot
Disallow: /
Allow: /*.txt$
`})
	for token, want := range map[string]string{
		"bingbot": "none", "Googlebot": "all", "Applebot": "all", "AdsBot-Google": "all", "GoogleOther": "none",
		"YandexBot": "part", "YandexDirect": "all", "GPTBot": "part",
	} {
		if got.Access[token] != want {
			t.Errorf("%s: got %q, want %q", token, got.Access[token], want)
		}
	}
}

func TestCatalogueSpeaksAsTheCommandLineDoes(t *testing.T) {
	for reason := robots.Matched; reason.String() != ""; reason++ {
		for _, robot := range agents.All() {
			verdict := robots.Verdict{Reason: reason, Group: robots.Line{Value: "Some"}}
			if got, want := reasonIn(messages.English, robot, verdict), answer.NewVerdict(robot, "/", verdict).Reason; got != want {
				t.Fatalf("got %q, want %q", got, want)
			}
		}
	}
	for _, cause := range []answer.Cause{answer.Shorter, answer.AllowWins, answer.Later, answer.RobotsFile} {
		if l := (answer.Loss{Cause: cause, Weight: 1, WinningWeight: 2}); whyIn(messages.English, l) != l.Why() {
			t.Errorf("got %q, want %q", whyIn(messages.English, l), l.Why())
		}
	}
}

func TestCatalogueHoldsEveryKeyInUse(t *testing.T) {
	var keys []string
	uses := regexp.MustCompile(`(?:\bt\(|data-(?:text|label|hint)=|refuse\(http\.\w+, [\w.]+, |\bnote\()"([\w.-]+)"|"serve\.([\w.-]*\w)"`)
	for _, pattern := range []string{"*.go", "static/*.html", "ui/src/page/*.ts"} {
		names, _ := fs.Glob(os.DirFS("."), pattern)
		for _, name := range names {
			source, _ := os.ReadFile(name)
			for _, use := range uses.FindAllStringSubmatch(string(source), -1) {
				call, _, _ := strings.Cut(use[0], "(")
				keys = append(keys, map[string]string{"refuse": "error.", "note": "note."}[call]+use[1]+use[2])
			}
		}
	}
	s := ask[setup](t, New(Options{}), "setup", "{}")
	for _, field := range s.Fields {
		keys = append(keys, "field."+field)
	}
	for _, purpose := range s.Purposes {
		keys = append(keys, "purpose."+string(purpose))
	}
	for _, robot := range agents.All() {
		keys = append(keys, "dialect."+robot.Dialect.String())
	}
	for _, key := range keys {
		if s.Messages[key] == "" {
			t.Errorf("the catalogue lacks %s", key)
		}
	}
}

func TestFirstLanguage(t *testing.T) {
	for _, c := range []struct{ flag, accepted, want string }{
		{"", "", "en"}, {"", "ru-RU,ru;q=0.9,en;q=0.8", "ru"}, {"", "uk, ru;q=0.9", "ru"}, {"", "en-GB,ru;q=0.5", "en"}, {"en", "ru", "en"},
	} {
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "http://localhost/", nil)
		r.Header.Set("Accept-Language", c.accepted)
		New(Options{Lang: messages.Lang(c.flag)}).ServeHTTP(w, r)
		if !strings.Contains(w.Body.String(), `<html lang="`+c.want+`">`) {
			t.Errorf("%+v: got %.50q", c, w.Body)
		}
	}
}
