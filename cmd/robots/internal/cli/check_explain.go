package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/robots/robots"
	"github.com/robots/robots/cmd/robots/internal/answer"
	"github.com/robots/robots/cmd/robots/internal/term"
)

// An explanation shows the grounds of each verdict on one URL.
type explanation struct{ *app }

func (e explanation) print(p *panel, url string) {
	e.printf("%s\n", e.color.Bold(term.Safe(url)))
	if path := robots.Google.Path(url); !strings.HasSuffix(url, path) && path != "/" {
		e.printf("%s\n", e.color.Dim("requested as "+path))
	}
	if r := p.source.response; r != nil {
		e.printf("%s\n", e.color.Dim(term.Safe(served(r))))
	}
	names := answer.Names(p.robots)
	for _, alike := range groupBy(len(p.robots), func(i int) string { return e.grounds(p, i, url) }) {
		allowed := p.verdicts[alike.members[0]].Allowed
		e.printf("\n%s for %s\n%s", e.color.Verdict(allowed), term.Safe(strings.Join(pick(names, alike.members), ", ")), alike.key)
	}
	e.printf("\n")
	e.printFirstMatch(p, url)
	e.printCaveats(p.robots)
}

func (e explanation) finish() {}

func (e explanation) grounds(p *panel, robot int, url string) string {
	const mostLosses = 10
	verdict := p.verdicts[robot]
	if p.policies[robot] == nil {
		return "  " + term.Safe(p.answer(robot, url).Reason) + "\n"
	}
	var rows [][]string
	row := func(role string, line int, text, aside string) {
		rows = append(rows, []string{e.color.Dim(role), e.color.Accent("line " + strconv.Itoa(line)), term.Safe(text), e.color.Dim(aside)})
	}
	if verdict.Group.Number > 0 {
		row("group", verdict.Group.Number, "User-agent: "+verdict.Group.Value, "")
	}
	if verdict.Reason == robots.Matched {
		row("decides", verdict.Rule.Line, verdict.Rule.String(), ruleAside(verdict.Rule))
	}
	losses := answer.Losses(p.policies[robot], url)
	for _, loss := range losses[:min(len(losses), mostLosses)] {
		row("loses", loss.Line, loss.Rule, loss.Why())
	}
	text := term.Table("  ", rows)
	if len(losses) > mostLosses {
		text += fmt.Sprintf("  and %d more that lose\n", len(losses)-mostLosses)
	}
	if verdict.Reason != robots.Matched {
		text += "  " + term.Safe(p.answer(robot, url).Reason) + "\n"
	}
	return text
}

// ruleAside explains a rule that matches what it does not seem to.
func ruleAside(rule robots.Rule) string {
	if rule.Value == "" || strings.HasSuffix(rule.Pattern, "/$") && !strings.HasSuffix(rule.Value, "/$") {
		return "read as Allow: " + term.Safe(rule.Pattern)
	}
	return ""
}

// printFirstMatch speaks up where reading from the top, as many guides still
// teach, gives a verdict that none of the robots shares.
func (e explanation) printFirstMatch(p *panel, url string) {
	var old robots.Verdict
	for i, robot := range p.robots {
		if old = robot.In(robots.FirstMatch).Policy(p.source.text).Explain(url); old.Allowed == p.verdicts[i].Allowed {
			return
		}
	}
	if old.Reason == robots.Matched {
		e.printf("A first-match reader, as search robots were before 2012, has it %s by line %d.\n", e.color.Verdict(old.Allowed), old.Rule.Line)
	}
}
