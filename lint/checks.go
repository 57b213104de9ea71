package lint

import (
	"github.com/robots/robots/internal/messages"
)

// A check is a kind of finding. Its messages are in internal/messages/lint.yaml,
// and its explanation in checks.yaml beside that.
type check struct {
	name     string
	severity Severity
	example  string
}

var checks []*check

func newCheck(name string, severity Severity, example string) *check {
	checks = append(checks, &check{name, severity, example})
	return checks[len(checks)-1]
}

const anyRobot = "User-agent: *\n"

var (
	readersDisagree = newCheck("readers-disagree", Warning, anyRobot+"Allow: /ru/\nDisallow: /*.html$\n")
	deadRule        = newCheck("dead-rule", Warning, anyRobot+"Allow: /drafts/\nDisallow: /drafts/\n")
	caseMismatch    = newCheck("case-mismatch", Warning, anyRobot+"Disallow: /Admin/\n")
	prefixTrap      = newCheck("prefix-trap", Info, anyRobot+"Disallow: /cart\n")
	revealingPath   = newCheck("revealing-path", Warning, anyRobot+"Disallow: /files/customers.sql\n")
	blocksSite      = newCheck("blocks-site", Warning, anyRobot+"Disallow: /\n")
	blocksAssets    = newCheck("blocks-assets", Warning, anyRobot+"Disallow: /css/\n")
	blocksSitemap   = newCheck("blocks-sitemap", Warning, anyRobot+"Disallow: /*.xml$\n\nSitemap: https://example.com/sitemap.xml\n")
	ruleOrder       = newCheck("rule-order", Info, anyRobot+"Disallow: /shop/\nAllow: /shop/sale/\n")

	joinedGroups     = newCheck("joined-groups", Error, anyRobot+"Crawl-delay: 5\n\nUser-agent: ExampleBot\nDisallow: /\n")
	groupDropsRules  = newCheck("group-drops-rules", Warning, "User-agent: Googlebot\nDisallow: /drafts/\n\n"+anyRobot+"Disallow: /admin/\n")
	ruleOutsideGroup = newCheck("rule-outside-group", Error, "Disallow: /admin/\n")
	badAgent         = newCheck("bad-agent", Warning, "User-agent: Goglebot\nDisallow: /drafts/\n")
	blankLineInGroup = newCheck("blank-line-in-group", Info, "User-agent: Yandex\n\nUser-agent: Googlebot\nDisallow: /drafts/\n")
	missingBlankLine = newCheck("missing-blank-line", Info, "User-agent: ExampleBot\nDisallow: /\n"+anyRobot+"Disallow: /admin/\n")
	groupOrder       = newCheck("group-order", Info, anyRobot+"Disallow: /admin/\n\nUser-agent: ExampleBot\nDisallow: /\n")

	badPattern      = newCheck("bad-pattern", Error, anyRobot+"Disallow: admin/\n")
	misspelledField = newCheck("misspelled-field", Error, anyRobot+"Disalow: /admin/\n")
	missingColon    = newCheck("missing-colon", Error, anyRobot+"Disallow /admin/\n")
	runOnLine       = newCheck("run-on-line", Error, "User-agent: * Disallow: /admin/ Disallow: /tmp/\n")
	unknownField    = newCheck("unknown-field", Warning, anyRobot+"Noindex: /drafts/\n")
	ignoredField    = newCheck("ignored-field", Info, anyRobot+"Disallow: /admin/\nCrawl-delay: 5\n")
	badValue        = newCheck("bad-value", Warning, "Sitemap: /sitemap.xml\n")
	hostInvalid     = newCheck("host-invalid", Warning, "Host: example.com/shop\n")
	hostPosition    = newCheck("host-position", Info, "User-agent: Yandex\nHost: example.com\nDisallow: /admin/\n")
	hostRetired     = newCheck("host-retired", Info, "Host: example.com\n")

	encoding     = newCheck("encoding", Error, anyRobot+"Disallow: /корзина/\n")
	notRobotsTxt = newCheck("not-robots-txt", Error, "<!DOCTYPE html>\n<title>Page not found</title>\n")
	tooLarge     = newCheck("too-large", Error, "")
	fileName     = newCheck("file-name", Warning, anyRobot+"Disallow: /admin/\n")
)

// Checks returns every check of a file, described in a language: "en" or "ru".
func Checks(lang string) []Check {
	described := make([]Check, len(checks))
	for i, c := range checks {
		described[i] = Check{
			Name: c.name, Severity: c.severity, Example: c.example, ExampleFile: "robots.txt",
			Summary:     messages.Lang(lang).Text("checks." + c.name + ".summary"),
			Explanation: messages.Lang(lang).Text("checks." + c.name + ".explanation"),
		}
		if c == fileName {
			described[i].ExampleFile = "robot.txt"
		}
	}
	return described
}
