package audit

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/robots/robots/lint"
)

// checkCoverage says what the audit did not see.
func (a *audit) checkCoverage(ctx context.Context) {
	skipped := map[string][]*Page{}
	for _, p := range a.Pages {
		if p.skipped != "" && (p.skipped != blocked || a.enginesWith(p.Views, Unread) != nil) {
			skipped[p.skipped] = append(skipped[p.skipped], p)
		}
	}
	report := func(variant string, pages []*Page, args ...any) lint.Finding {
		path := "/"
		if len(pages) > 0 {
			path = pages[0].Path
		}
		return a.finding(incomplete, variant, path, append(args, "count", len(pages))...)
	}
	cut := func(f lint.Finding) {
		a.Cut = cmp.Or(a.Cut, f.Message)
		a.add(f)
	}

	switch waiting := skipped[pending]; {
	case ctx.Err() != nil && !errors.Is(context.Cause(ctx), errTimeLimit):
		a.Interrupted = true
		cut(report("interrupted", waiting))
	case ctx.Err() != nil || a.outOfTime:
		cut(report("time", waiting, "limit", a.MaxTime))
	case a.refusals >= maxRefusals:
		cut(report("refused", waiting, "limit", maxRefusals))
	}
	if skipped[tooMany] != nil || a.overflowed {
		cut(report("pages", skipped[tooMany], "limit", a.MaxPages))
	}
	if skipped[tooDeep] != nil {
		cut(report("depth", skipped[tooDeep], "limit", a.MaxDepth))
	}
	if skipped[blocked] != nil {
		cut(report("blocked", skipped[blocked]))
	}
	if skipped[nofollow] != nil {
		a.remark(report("nofollow", skipped[nofollow]))
	}
	if a.failed != nil {
		first := a.failed[0]
		reason := statusText(first.Status)
		if i := slices.IndexFunc(first.Views, func(v View) bool { return v.State == Broken }); i >= 0 && first.Status/100 <= 2 {
			reason = first.Views[i].Why
		}
		a.add(report("failed", a.failed, "reason", reason))
	} else if a.Served == 0 && a.done > 0 && a.queue[a.done-1].Status >= 400 {
		cut(report("start", a.queue[:1], "reason", statusText(a.queue[a.done-1].Status)))
	}
	if a.overlong > 0 {
		a.add(a.finding(incomplete, "overlong", "/", "count", a.overlong))
	}
	if a.sitemapsLeft > 0 {
		cut(a.finding(incomplete, "sitemaps", "/", "count", a.sitemapsLeft, "limit", maxSitemaps))
	}
	if a.folder != nil {
		a.checkFolderCoverage()
	}
}

func (a *audit) checkFolderCoverage() {
	if a.climbing != nil {
		a.remark(a.finding(incomplete, "climbs", a.climbing[0].Path, "count", len(a.climbing)))
	}
	for _, path := range a.folder.outside {
		a.remark(a.finding(incomplete, "outside", path))
	}
	for _, path := range a.folder.unlisted {
		a.add(a.finding(incomplete, "unlisted", path))
	}
}
