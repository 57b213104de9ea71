package web

import (
	"fmt"
	"net/http"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/answer"
	"github.com/robots/robots/cmd/robots/internal/urllist"
	"github.com/robots/robots/internal/messages"
)

// A file is a robots.txt in a request. JSON strings hold only Unicode, so a
// file in another encoding comes as base64.
type file struct {
	language
	Text   *string `json:"text"`
	Base64 []byte  `json:"base64"`
}

func (f file) content() (string, error) { return either(f.Lang, "text", f.Text, "base64", f.Base64) }

func either(lang messages.Lang, textField string, text *string, dataField string, data []byte) (string, error) {
	if (text == nil) == (data == nil) {
		return "", fmt.Errorf("give the robots.txt in either %q or %q", textField, dataField)
	}
	content := string(data)
	if text != nil {
		content = *text
	}
	if len(content) > maxFile {
		return "", refuse(http.StatusRequestEntityTooLarge, lang, "too-large", "limit", maxFile>>20)
	}
	return content, nil
}

// readers are what --agent and --dialect are to the command line.
type readers struct {
	Agents  []string       `json:"agents"`
	Dialect robots.Dialect `json:"dialect"`
}

func (r readers) robots(lang messages.Lang, usual func() []agents.Robot) ([]agents.Robot, error) {
	var list []agents.Robot
	for _, name := range r.Agents {
		if len(name) > maxAgentLength {
			return nil, fmt.Errorf("%.60q... is too long for a robot's name", name)
		}
		list = append(list, answer.Select(name)...)
		if err := checkCount(lang, "agents", len(list), maxAgents); err != nil {
			return nil, err
		}
	}
	if len(list) == 0 {
		list = usual()
	}
	var dialects []robots.Dialect
	if r.Dialect != 0 {
		dialects = append(dialects, r.Dialect)
	}
	return answer.InDialects(list, dialects), nil
}

func checkURLs(lang messages.Lang, urls []string) error {
	if err := checkCount(lang, "urls", len(urls), maxURLs); err != nil {
		return err
	}
	for _, url := range urls {
		if err := urllist.Check(url); err != nil {
			return err
		}
	}
	return nil
}

func checkCount(lang messages.Lang, field string, count, limit int) error {
	if count > limit {
		return refuse(http.StatusRequestEntityTooLarge, lang, "too-many", "what", field, "count", count, "limit", limit)
	}
	return nil
}
