package report

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/robots/robots/cmd/robots/internal/browsertest"
)

// everyBlock returns a page with text wherever a page can hold any.
func everyBlock(text string) Page {
	bar := Bar{{Good, 30, text}, {Warning, 6, text}, {Bad, 9, text}}
	chart := Chart{Title: text, Peak: text}
	for i := range 24 {
		chart.Points = append(chart.Points, Point{text, []Share{{Info, float64(i * i % 17), text}, {Bad, float64(i % 3), text}}})
	}
	table := Table{
		Columns: []Column{{Title: text}, {Title: text, Code: true}, {Title: text, Numeric: true}, {Title: text}, {Title: text}},
		Rows:    [][]Cell{{{Text: text, Badge: true, Tone: Bad}, {Text: text, Hint: text}, {Text: "12", Tone: Good}, {Block: bar}, {Block: chart}}},
	}
	return Page{
		Kind: text, Title: text, Footer: text, Facts: []Fact{{text, text}},
		Verdict: Verdict{Bad, text, text},
		Lead:    []Block{Tiles{{Good, "1", text, text}, {"", "2", text, ""}}, Note{Warning, text, text}},
		Sections: []Section{
			{"one", text, text, []Block{table, chart, Legend{{Good, text}}, Mount{"mount", text}}},
			{"two", text, text, []Block{Card{"card", Bad, "error", text, text, []Block{Paragraph(text), Cases{{text, text, text}}, Fold{text, []Block{Code(text)}}}}}},
		},
		Data:   text,
		Script: `/* kept */ document.getElementById("mount").textContent = JSON.parse(document.getElementById("data").textContent)`,
	}
}

func TestInBrowser(t *testing.T) {
	const text = `</script><img src=x> "Корзина" <!--`
	var page bytes.Buffer
	if err := everyBlock(text).Write(&page); err != nil {
		t.Fatal(err)
	}
	tab := browsertest.Start(t)
	tab.OpenHTML(page.Bytes())
	for _, selector := range []string{"h1", "#verdict h2", "td.code small", "#card p", "#mount", "footer"} {
		if got := tab.Text(selector); got != text {
			t.Errorf("%s shows %q", selector, got)
		}
	}
	if n := browsertest.Eval[int](tab, "document.images.length"); n != 0 {
		t.Errorf("text became %d images", n)
	}

	var colours []string
	for _, look := range [][2]string{{"screen", "light"}, {"screen", "dark"}, {"print", "dark"}} {
		tab.Emulate(look[0], look[1])
		colours = append(colours, browsertest.Eval[string](tab, "getComputedStyle(document.body).color"))
		tab.Screenshot("blocks-" + strings.Join(look[:], "-"))
	}
	if colours[0] == colours[1] || colours[0] != colours[2] {
		t.Errorf("text on a light screen, a dark one and paper is %q", colours)
	}
	tab.Emulate("screen", "light")
	tab.Resize(360, 700)
	if tab.Overflows() {
		t.Error("the page is wider than a phone")
	}
}

func TestProse(t *testing.T) {
	if got, want := prose(Paragraph("write `<b>$1`, not <i>`")), "write <code>&lt;b&gt;$1</code>, not &lt;i&gt;`"; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRareShareStaysVisible(t *testing.T) {
	boxes := Bar{{Good, 1e6, ""}, {Warning, 0, ""}, {Bad, 1, ""}}.Boxes()
	want := []Box{{Share{Good, 1e6, ""}, 0, 0, 99.01, 100}, {Share{Bad, 1, ""}, 99.01, 0, 0.99, 100}}
	if !slices.Equal(boxes, want) {
		t.Errorf("boxes = %v, want %v", boxes, want)
	}
}

func TestChartStacksShares(t *testing.T) {
	boxes := Chart{Points: []Point{{"Mon", []Share{{Good, 3, "3"}, {Bad, 1, "1"}}}, {"Tue", nil}}}.Boxes()
	want := []Box{{Share{Good, 3, "Mon: 3"}, 5, 25, 40, 75}, {Share{Bad, 1, "Mon: 1"}, 5, 0, 40, 25}}
	if !slices.Equal(boxes, want) {
		t.Errorf("boxes = %v, want %v", boxes, want)
	}
}

func TestNumber(t *testing.T) {
	if en, ru := Number("en", 1234567), Number("ru", 1234567); en != "1,234,567" || ru != "1\u00a0234\u00a0567" {
		t.Errorf("got %q and %q", en, ru)
	}
}
