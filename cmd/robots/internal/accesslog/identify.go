package accesslog

import (
	"slices"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
)

// Names for clients that give none. No token holds a bracket, so none can be forged.
const (
	Anonymous = "(no user-agent)"
	Unnamed   = "(unnamed robot)"
	Browser   = "(browser)"
	Others    = "(other robots)"
)

const maxToken = 64

// identify returns the name of the robot that a User-Agent header claims to be.
func identify(header string) string {
	if !given(strings.TrimSpace(header)) {
		return Anonymous
	}
	if robot, ok := agents.Recognize(header); ok {
		return robot.Token
	}
	token := robots.Token(header)
	lowerHeader, lowerToken := strings.ToLower(header), strings.ToLower(token)
	nameless := token == "" || len(token) > maxToken || slices.Contains(browserNames, lowerToken)
	switch {
	case looksLikeBrowser(lowerHeader, lowerToken, nameless) || isPhoneApp(lowerHeader, lowerToken):
		return Browser
	case nameless:
		return Unnamed
	}
	return token
}

var (
	browserNames = []string{"mozilla", "opera", "msie", "konqueror", "safari", "chrome", "firefox"}
	// Besides browsers, their helpers that fetch icons and downloads.
	browserStarts = []string{
		"mozilla", "opera", "safari/", "mobilesafari/", "ucweb/", "lynx/", "links (", "elinks", "w3m/", "dillo/", "netsurf/",
		"com.apple.webkit.", "networkingextension/", "androiddownloadmanager/",
	}
	browserEngines = []string{"applewebkit", "gecko", "trident", "msie", "presto", "khtml"}
	robotWords     = []string{"bot", "crawl", "spider", "scrap", "fetch", "scan", "headless", "phantomjs", "lighthouse", "preview", "monitor"}
)

// looksLikeBrowser errs towards yes: every app and vendor adds a product of its own to a browser's header.
func looksLikeBrowser(header, token string, nameless bool) bool {
	switch {
	case !slices.ContainsFunc(browserStarts, func(start string) bool { return strings.HasPrefix(header, start) }):
		return false
	case soundsLikeRobot(token) || containsAny(header, "http://", "https://"):
		return false
	case nameless || !strings.HasPrefix(header, "mozilla"):
		return true
	}
	return containsAny(header, browserEngines...) && !containsAny(header, "compatible; "+token, "compatible;"+token)
}

// isPhoneApp knows the headers that iOS and Android give an app, which a person uses as a browser.
func isPhoneApp(header, token string) bool {
	return token == "dalvik" || strings.Contains(header, " cfnetwork/") && !soundsLikeRobot(token)
}

func soundsLikeRobot(token string) bool {
	return containsAny(token, robotWords...) && !strings.Contains(token, "cubot") // a maker of phones
}

func containsAny(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// robotNamed is [agents.Named] for a result of identify. A search engine's
// unlisted helper, such as Baiduspider-render, is given that engine's group.
func robotNamed(name string) agents.Robot {
	if strings.HasPrefix(name, "(") {
		return agents.Named(agents.AnyToken)
	}
	robot := agents.Named(name)
	if stem, _, ok := strings.Cut(name, "-"); ok && robot.Operator == "" && isSearchToken(stem) {
		robot.Fallbacks = []string{stem}
	}
	return robot
}
