package term

import (
	"io"
	"os"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"
)

// A Palette colours text. The zero value leaves it plain.
type Palette struct{ on bool }

// PaletteFor returns colours if w is a terminal that wants them; NO_COLOR is obeyed.
func PaletteFor(w io.Writer) Palette {
	return Palette{IsTerminal(w) && colorprofile.Env(os.Environ()) >= colorprofile.ANSI && enableColor(w)}
}

// IsTerminal reports whether a stream is a terminal.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (p Palette) paint(style ansi.Style, s string) string {
	if !p.on || s == "" {
		return s
	}
	return style.Styled(s)
}

// Good is for what is allowed or sound.
func (p Palette) Good(s string) string { return p.paint(ansi.Style{}.ForegroundColor(ansi.Green), s) }

// Bad is for what is blocked or wrong.
func (p Palette) Bad(s string) string { return p.paint(ansi.Style{}.ForegroundColor(ansi.Red), s) }

// Warn is for what deserves a look.
func (p Palette) Warn(s string) string { return p.paint(ansi.Style{}.ForegroundColor(ansi.Yellow), s) }

// Accent is for positions and remedies.
func (p Palette) Accent(s string) string { return p.paint(ansi.Style{}.ForegroundColor(ansi.Cyan), s) }

// Bold is for headings.
func (p Palette) Bold(s string) string { return p.paint(ansi.Style{}.Bold(), s) }

// Dim is for asides.
func (p Palette) Dim(s string) string { return p.paint(ansi.Style{}.Faint(), s) }

// Verdict returns the word "allowed" or "blocked" in its colour.
func (p Palette) Verdict(allowed bool) string {
	if allowed {
		return p.Good("allowed")
	}
	return p.Bad("blocked")
}

// Width returns how many columns s takes, colours aside.
func Width(s string) int { return ansi.StringWidth(s) }

// Pad fills s with spaces up to a width.
func Pad(s string, width int) string { return s + strings.Repeat(" ", max(width-Width(s), 0)) }

// Table lines up rows of cells, which may be coloured and must be [Safe].
func Table(indent string, rows [][]string) string {
	// One long cell must not push every other row off the screen.
	const widest = 60
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			if width := Width(cell); width <= widest {
				widths[i] = max(widths[i], width)
			}
		}
	}
	var out strings.Builder
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = Pad(cell, widths[i])
		}
		out.WriteString(strings.TrimRight(indent+strings.Join(cells, "  "), " ") + "\n")
	}
	return out.String()
}
