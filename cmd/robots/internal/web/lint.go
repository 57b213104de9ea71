package web

import (
	"cmp"
	"context"
	"slices"

	"github.com/robots/robots/lint"
)

type lintRequest struct {
	file
	URLs []string `json:"urls"`
}

type lintAnswer struct {
	Findings []lint.Finding `json:"findings"`
	Omitted  int            `json:"omitted"`
}

func lintText(_ context.Context, r lintRequest) (any, error) {
	text, err := r.content()
	if err := cmp.Or(err, checkURLs(r.Lang, r.URLs)); err != nil {
		return nil, err
	}
	findings := lint.Lint(text, lint.Options{File: "robots.txt", Lang: r.Lang.String(), URLs: r.URLs})
	if len(findings) > maxFindings { // the gravest are kept
		slices.SortStableFunc(findings, func(a, b lint.Finding) int { return cmp.Compare(b.Severity, a.Severity) })
	}
	listed := min(len(findings), maxFindings)
	return lintAnswer{append([]lint.Finding{}, findings[:listed]...), len(findings) - listed}, nil
}
