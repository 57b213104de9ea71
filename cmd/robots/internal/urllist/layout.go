package urllist

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// A layout says where the URLs of a list are.
type layout struct {
	separator rune   // zero for one URL a line
	header    int    // the line of the header, above which all is title; zero without one
	name      string // of the column
	column    int
}

// columnNames are headers of Screaming Frog, Search Console, Yandex Webmaster
// and the like, with the surest first.
var columnNames = []string{
	"url", "urls", "address", "loc", "page url", "full url", "uri", "page", "pages", "top pages", "landing page",
	"destination", "link", "path", "адрес", "адрес страницы", "страница", "страницы", "ссылка", "путь",
}

type row struct {
	line  int
	cells []string
}

// detect finds the layout from the start of a list. Commas and semicolons also
// occur inside URLs, so they separate cells only where something else shows it.
func detect(start string) (layout, error) {
	if strings.HasPrefix(start, "PK\x03\x04") || strings.Contains(start, "\x00") {
		return layout{}, errors.New("not a list of URLs in UTF-8 text: save it as CSV UTF-8")
	}
	var best layout
	var doubt error
	widest := 1
	for _, separator := range "\t;," {
		rows := sampleRows(start, separator)
		found, first := locate(rows)
		if first < 0 {
			continue
		}
		width := len(rows[first].cells)
		quoted := strings.HasPrefix(strings.Split(start, "\n")[rows[first].line-1], `"`)
		headed := slices.ContainsFunc(rows, func(r row) bool { return r.line == found.header && len(r.cells) > 1 })
		switch isTable := headed || found.column > 0 || quoted || separator == '\t' && width > 1; {
		case isTable && (width > widest || best.separator == 0):
			best, widest = found, width
			best.separator = separator
		case best.separator == 0 && found.header > 0:
			best = found
		case width > 1 && found.header == 0 && looksLikeColumns(rows[first:]):
			doubt = fmt.Errorf(`line %d: %q may be part of each URL or separate columns: add a header line such as "url" or "url%cstatus"`,
				rows[first].line, separator, separator)
		}
	}
	if best != (layout{}) {
		return best, nil
	}
	return best, doubt
}

func sampleRows(start string, separator rune) (rows []row) {
	const enough = 50
	table := newTable(strings.NewReader(start), separator)
	for len(rows) < enough {
		cells, err := table.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if !isEmpty(cells) {
			line, _ := table.FieldPos(0)
			rows = append(rows, row{line, cells})
		}
	}
	return rows
}

// locate returns the header and column, and the first row with a URL or else -1.
func locate(rows []row) (found layout, first int) {
	for i, r := range rows {
		if column, ok := namedColumn(r.cells); ok && !slices.ContainsFunc(r.cells, holdsURL) {
			return layout{header: r.line, name: cell(r.cells, column), column: column}, min(i+1, len(rows)-1)
		}
	}
	for i, r := range rows {
		if found.column = slices.IndexFunc(r.cells, holdsURL); found.column < 0 || strings.HasPrefix(r.cells[0], "#") {
			continue
		}
		header := slices.IndexFunc(rows[:i], func(above row) bool {
			return len(r.cells) > 1 && len(above.cells) == len(r.cells) && cell(above.cells, found.column) != "" && cell(above.cells, 1) != ""
		})
		if header >= 0 && !strings.HasPrefix(rows[header].cells[0], "# ") {
			found.header = rows[header].line
		}
		return found, i
	}
	return layout{}, -1
}

func holdsURL(cell string) bool { return strings.Contains(cell, "/") && isURL(strings.TrimSpace(cell)) }

func namedColumn(cells []string) (int, bool) {
	for _, name := range columnNames {
		if column := slices.IndexFunc(cells, func(c string) bool { return strings.EqualFold(strings.TrimSpace(c), name) }); column >= 0 {
			return column, true
		}
	}
	return 0, false
}

// looksLikeColumns reports whether all rows split alike, and not inside a query or a parameter.
func looksLikeColumns(rows []row) bool {
	return len(rows) > 1 &&
		!slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != len(rows[0].cells) }) &&
		slices.ContainsFunc(rows, func(r row) bool { return !strings.Contains(r.cells[0], "?") && !strings.Contains(r.cells[1], "=") })
}
