package agents_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/robots/robots"
	"github.com/robots/robots/agents"
)

func TestEveryRowIsSound(t *testing.T) {
	claims, seen := []agents.Claim{agents.Yes, agents.No, agents.Unknown}, map[string]bool{}
	for _, robot := range agents.All() {
		unknown := func(p agents.Purpose) bool { return !slices.Contains(agents.Purposes(), p) }
		if seen[strings.ToLower(robot.Token)] || len(robot.Purposes) == 0 || slices.ContainsFunc(robot.Purposes, unknown) ||
			!slices.Contains(claims, robot.ObeysRobots) || !slices.Contains(claims, robot.ObeysCrawlDelay) ||
			robot.DialectAssumed != (robot.Dialect == robots.RFC9309) {
			t.Errorf("unsound: %+v", robot)
		}
		seen[strings.ToLower(robot.Token)] = true
		if robot.Policy("User-agent: " + robot.Token + "\nDisallow: /").Allowed("/a") {
			t.Errorf("%s does not answer to its own token", robot.Token)
		}
		if got := agents.Named("Mozilla/5.0 (compatible; " + robot.Token + "/1.0; +https://example.com/bot)"); got.Token != robot.Token {
			t.Errorf("the header of %s is taken for %s", robot.Token, got.Token)
		}
	}
	if len(seen) < 121 {
		t.Errorf("only %d robots", len(seen))
	}
}

func TestEachRobotTakesItsGroup(t *testing.T) {
	const text = "User-agent: *\nDisallow: /any\n\nUser-agent: Googlebot\nDisallow: /google\n\nUser-agent: Yandex\nDisallow: /yandex\n\nUser-agent: msnbot\nDisallow: /msn\n"
	for token, want := range map[string]string{
		"Googlebot-Image": "/google", "Applebot": "/google", "GoogleOther": "/any", "AdsBot-Google": "",
		"YandexBot": "/yandex", "YandexNewcomer": "/yandex", "YandexAdditional": "", "Bingbot": "/msn", "ExampleBot": "/any", "*": "/any",
	} {
		got := ""
		for _, path := range []string{"/any", "/google", "/yandex", "/msn"} {
			if !agents.Named(token).Policy(text).Allowed(path) {
				got += path
			}
		}
		if got != want {
			t.Errorf("%s is kept from %q, want %q", token, got, want)
		}
	}
	if !agents.Named("Googlebot-Image").In(robots.RFC9309).Policy(text).Allowed("/google") {
		t.Error("in another dialect a robot must have no fallback")
	}
}

func TestRecognize(t *testing.T) {
	for header, want := range map[string]string{
		"Mozilla/5.0 (Linux; Android 6.0.1; Nexus 5X Build/MMB29P) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0 Mobile Safari/537.36 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)": "Googlebot",
		"Googlebot-Image/1.0": "Googlebot-Image",
		"Mozilla/5.0 (compatible; Yahoo! Slurp; http://help.yahoo.com/help/us/ysearch/slurp)": "Slurp",
		"FeedReader/1.0 (like Googlebot)":                      "",
		"ExampleBot/1.0 (+https://example.com/Googlebot)":      "",
		"Mozilla/5.0 (X11; Linux) Gecko/20100101 Firefox/13.0": "",
	} {
		if got, ok := agents.Recognize(header); got.Token != want || ok != (want != "") {
			t.Errorf("%s: got %q, want %q", header, got.Token, want)
		}
	}
}

func Example() {
	robot := agents.Named("Googlebot-Image/1.0")
	policy := robot.Policy("User-agent: Googlebot\nDisallow: /photos/\n")

	fmt.Println(robot.Operator, robot.Dialect, robot.Fallbacks, policy.Allowed("/photos/a.png"))
	// Output: Google google [Googlebot] false
}

func ExampleSelect() {
	for _, robot := range agents.Select("ai-training") {
		if robot.Operator == "OpenAI" {
			fmt.Println(robot.Token)
		}
	}
	// Output: GPTBot
}
