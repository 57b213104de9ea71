// Package messages is the catalogue of all text that exists in both English and Russian.
//
// Each part of the program has one file, PART.yaml, which is read on first use:
//
//	hidden:
//	  en: "{count} {count|note|notes} on {file}"
//	  ru: "{count} {count|замечание|замечания|замечаний} к {file}"
//
// That message is asked for as
//
//	lang.Text("PART.hidden", "count", 3, "file", name)
//
// {name} stands for an argument. {name|…} stands for the form that suits a
// number: for 1 and 2 in English; for 1, 2 and 5 in Russian.
package messages

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
)

//go:embed *.yaml
var files embed.FS

// A part holds the messages of one file, by key and language.
type part map[string]map[Lang]string

var loaded sync.Map // of part, by name

func load(name string) part {
	if p, ok := loaded.Load(name); ok {
		return p.(part)
	}
	var p part
	if data, err := fs.ReadFile(files, name+".yaml"); err == nil {
		if err := yaml.Unmarshal(data, &p); err != nil {
			panic("messages: " + name + ".yaml: " + err.Error()) // the files are built in, and tested
		}
	}
	loaded.Store(name, p)
	return p
}

// Has reports whether the catalogue holds key.
func Has(key string) bool {
	name, rest, _ := strings.Cut(key, ".")
	return load(name)[rest] != nil
}

// Part returns the messages of one file with their placeholders, by their keys in that file.
func (l Lang) Part(name string) map[string]string {
	texts := map[string]string{}
	for key, message := range load(name) {
		texts[key] = message[l.known()]
	}
	return texts
}

// Text returns a message, given the names and values of its arguments in turn.
// An unknown key or argument is left as it stands, so that it shows.
func (l Lang) Text(key string, args ...any) string {
	name, rest, _ := strings.Cut(key, ".")
	template, ok := load(name)[rest][l.known()]
	if !ok {
		return key
	}
	var text strings.Builder
	for {
		before, placeholder, after, found := cutPlaceholder(template)
		if text.WriteString(before); !found {
			return text.String()
		}
		text.WriteString(l.fill(placeholder, args))
		template = after
	}
}

func cutPlaceholder(template string) (before, placeholder, after string, found bool) {
	before, rest, _ := strings.Cut(template, "{")
	if placeholder, after, found = strings.Cut(rest, "}"); !found {
		before = template
	}
	return before, placeholder, after, found
}

func (l Lang) fill(placeholder string, args []any) string {
	name, forms, plural := strings.Cut(placeholder, "|")
	for ; len(args) >= 2; args = args[2:] {
		if args[0] != name {
			continue
		}
		if !plural {
			return fmt.Sprint(args[1])
		}
		if count, ok := args[1].(int); ok {
			return strings.Split(forms, "|")[l.pluralForm(count)]
		}
	}
	return "{" + placeholder + "}"
}
