package agents

import (
	_ "embed"
	"encoding/csv"
	"fmt"
	"strings"
	"sync"
)

//go:embed robots.tsv
var data string

type index struct {
	robots  []Robot
	byToken map[string]int // in lower case
}

var catalogue = sync.OnceValue(func() index {
	list, err := parse(data)
	if err != nil {
		panic("agents: robots.tsv: " + err.Error()) // the file is built in, and tested
	}
	c := index{list, make(map[string]int, len(list))}
	for i, robot := range list {
		c.byToken[strings.ToLower(robot.Token)] = i
	}
	return c
})

func parse(tsv string) ([]Robot, error) {
	reader := csv.NewReader(strings.NewReader(tsv))
	reader.Comma, reader.Comment, reader.FieldsPerRecord = '\t', '#', 14
	rows, err := reader.ReadAll()
	if err != nil {
		return nil, err
	}
	list := make([]Robot, len(rows)-1)
	for i, row := range rows[1:] {
		list[i] = Robot{
			Token: row[0], Operator: row[1], Purposes: split[Purpose](row[2]),
			DialectAssumed: row[4] == "assumed", Fallbacks: split[string](row[5]), IgnoresStar: Claim(row[6]) == No,
			ObeysRobots: Claim(row[7]), ObeysCrawlDelay: Claim(row[8]), NeverFetches: Claim(row[9]) == No,
			DNSSuffixes: split[string](row[10]), AddressLists: split[string](row[11]),
			DocURL: strings.TrimPrefix(row[12], "-"), Evidence: row[13],
		}
		if err := list[i].Dialect.Set(row[3]); err != nil {
			return nil, fmt.Errorf("%s: %w", row[0], err)
		}
	}
	return list, nil
}

func split[T ~string](cell string) (items []T) {
	if cell == "-" {
		return nil
	}
	for item := range strings.SplitSeq(cell, ",") {
		items = append(items, T(item))
	}
	return items
}
