// Package catalogue finds the game's messages in its source, and keeps the
// language files in step with them.
package catalogue

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Folder is where the messages and languages are, within the checkout.
const Folder = "internal/words"

// A Constant is one message as the source declares it.
type Constant struct{ Name, Text string }

// A Call is a place that gives a message its values: a call of Say, or of any
// other function whose last parameters are a Message and ...any.
type Call struct {
	Where   string
	Message Constant
	Values  int
}

// Source is what the program, without its tests, does with messages.
type Source struct {
	Messages []Constant // by file, then as they are declared
	Calls    []Call
	Unused   []Constant
}

// Read scans every Go file of a checkout, for all platforms.
func Read(root string) (Source, error) {
	s := scanner{positions: token.NewFileSet(), byName: map[string]Constant{}, sayers: map[string]int{}, used: map[string]bool{}}
	files, err := s.parse(root)
	if err != nil {
		return Source{}, err
	}
	for _, file := range files {
		if err := s.declarations(file); err != nil {
			return Source{}, err
		}
	}
	for _, file := range files {
		s.uses(file)
	}
	s.Unused = slices.DeleteFunc(slices.Clone(s.Messages), func(c Constant) bool { return s.used[c.Name] })
	return s.Source, nil
}

type scanner struct {
	Source
	positions *token.FileSet
	byName    map[string]Constant
	sayers    map[string]int // by a function's name, which of its arguments is the message
	used      map[string]bool
}

func (s *scanner) parse(root string) (files []*ast.File, err error) {
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != root && (entry.Name()[0] == '.' || entry.Name() == "dist" && filepath.Dir(path) == root):
			return filepath.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(s.positions, path, nil, parser.SkipObjectResolution)
		files = append(files, file)
		return err
	})
	return files, err
}

// wordsName returns the name that an expression has in package words, or "".
func wordsName(file *ast.File, e ast.Node) string {
	switch e := e.(type) {
	case *ast.Ident:
		if file.Name.Name == "words" {
			return e.Name
		}
	case *ast.SelectorExpr:
		if from, ok := e.X.(*ast.Ident); ok && from.Name == "words" {
			return e.Sel.Name
		}
	}
	return ""
}

func (s *scanner) declarations(file *ast.File) error {
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			if at := messageParameter(file, d.Type.Params); at >= 0 {
				s.sayers[d.Name.Name] = at
			}
		case *ast.GenDecl:
			if err := s.constants(file, d); err != nil {
				return err
			}
		}
	}
	return nil
}

// messageParameter returns the index of a Message that only ...any follows, or -1.
func messageParameter(file *ast.File, parameters *ast.FieldList) int {
	list := parameters.List
	if len(list) < 2 || wordsName(file, list[len(list)-2].Type) != "Message" {
		return -1
	}
	if rest, ok := list[len(list)-1].Type.(*ast.Ellipsis); !ok || types.ExprString(rest.Elt) != "any" {
		return -1
	}
	return parameters.NumFields() - 2
}

func (s *scanner) constants(file *ast.File, d *ast.GenDecl) error {
	for _, spec := range d.Specs {
		v, ok := spec.(*ast.ValueSpec)
		if ok && d.Tok == token.VAR && len(v.Values) == 1 {
			s.table(file, v.Names[0].Name, v.Values[0])
		}
		if !ok || d.Tok != token.CONST || wordsName(file, v.Type) != "Message" {
			continue
		}
		for i, name := range v.Names {
			text, ok := literal(v.Values[i])
			if !ok || file.Name.Name != "words" {
				return fmt.Errorf("%v: a message is a string literal in %s", s.positions.Position(name.Pos()), Folder)
			}
			s.byName[name.Name] = Constant{name.Name, text}
			s.Messages = append(s.Messages, s.byName[name.Name])
		}
	}
	return nil
}

// table takes the messages that are written out in a variable's map or array of them. They go by its name.
func (s *scanner) table(file *ast.File, name string, value ast.Expr) {
	entries, ok := value.(*ast.CompositeLit)
	if !ok || file.Name.Name != "words" || !strings.HasSuffix(types.ExprString(entries.Type), "]Message") {
		return
	}
	for _, entry := range entries.Elts {
		if pair, keyed := entry.(*ast.KeyValueExpr); keyed {
			entry = pair.Value
		}
		if text, ok := literal(entry); ok {
			s.Messages = append(s.Messages, Constant{name, text})
		}
	}
}

// literal returns the value of a string literal.
func literal(e ast.Expr) (text string, ok bool) {
	text, err := strconv.Unquote(types.ExprString(e))
	return text, err == nil
}

func (s *scanner) uses(file *ast.File) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.ValueSpec:
			if wordsName(file, n.Type) == "Message" && len(n.Values) > 0 {
				_, declares := literal(n.Values[0])
				return !declares
			}
		case *ast.CallExpr:
			s.call(file, n)
		default:
			s.used[wordsName(file, n)] = true
		}
		return true
	})
}

func (s *scanner) call(file *ast.File, call *ast.CallExpr) {
	function := types.ExprString(call.Fun)
	at, says := s.sayers[function[strings.LastIndexByte(function, '.')+1:]]
	if !says || at >= len(call.Args) || call.Ellipsis.IsValid() {
		return
	}
	if message, ok := s.byName[wordsName(file, call.Args[at])]; ok {
		s.Calls = append(s.Calls, Call{s.positions.Position(call.Pos()).String(), message, len(call.Args) - at - 1})
	}
}
