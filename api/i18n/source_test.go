package i18n

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"iter"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"unicode"

	"golang.org/x/tools/go/packages"
)

const (
	faultPackage    = "valyum/domain/fault"
	ownPackage      = "valyum/api/i18n"
	carelessPackage = ownPackage + "/testdata/careless"
)

var loadSource = sync.OnceValues(func() ([]*packages.Package, error) {
	mode := packages.NeedName | packages.NeedFiles | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	return packages.Load(&packages.Config{Mode: mode, Dir: "../.."}, "./api/...", "./domain/...", "./store/...", carelessPackage)
})

// source returns the service's packages without their tests, and the one with the deliberate mistakes.
func source(t *testing.T) (service []*packages.Package, careless *packages.Package) {
	t.Helper()
	all, err := loadSource()
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range all {
		if len(p.Errors) > 0 {
			t.Fatal(p.Errors)
		}
		_, _ = os.ReadDir(p.Dir) // so that go test does not reuse a result from before a file was added
		if p.PkgPath == carelessPackage {
			careless = p
		} else {
			service = append(service, p)
		}
	}
	return service, careless
}

func TestEveryMessageCanBeSaidInFrench(t *testing.T) {
	service, _ := source(t)
	for _, p := range service {
		checkMessages(p, func(at token.Position, complaint string) { t.Errorf("%s: %s", at, complaint) })
	}
}

func TestMistakesInMessagesAreFound(t *testing.T) {
	_, careless := source(t)
	found := map[int]string{}
	checkMessages(careless, func(at token.Position, complaint string) { found[at.Line] += complaint })
	for _, comment := range careless.Syntax[0].Comments {
		if want, ok := strings.CutPrefix(strings.TrimSpace(comment.Text()), "want "); ok {
			line := careless.Fset.Position(comment.Pos()).Line
			if !strings.Contains(found[line], want) {
				t.Errorf("line %d: %q, want %q", line, found[line], want)
			}
			delete(found, line)
		}
	}
	if len(found) > 0 {
		t.Errorf("complaints about correct lines: %v", found)
	}
}

func TestEveryFrenchPhraseIsUsedAndDefinedOnce(t *testing.T) {
	service, _ := source(t)
	used, defined := map[string]bool{}, map[string][]token.Position{}
	for _, phrase := range rulePhrases() {
		used[phrase] = true
	}
	for _, p := range service {
		for node := range nodes(p) {
			if pair, ok := node.(*ast.KeyValueExpr); ok && p.PkgPath == ownPackage {
				if phrase, ok := stringConstant(p, pair.Key); ok {
					defined[phrase] = append(defined[phrase], p.Fset.Position(pair.Pos()))
				}
			} else if expr, ok := node.(ast.Expr); ok && p.PkgPath != ownPackage {
				if phrase, ok := stringConstant(p, expr); ok {
					used[phrase] = true
				}
			}
		}
	}
	for _, phrase := range slices.Sorted(maps.Keys(french)) {
		if !used[phrase] {
			t.Errorf("%v: %q is used nowhere", defined[phrase], phrase)
		}
		if len(defined[phrase]) != 1 {
			t.Errorf("%v: %q must be defined once", defined[phrase], phrase)
		}
	}
}

func TestFrenchTakesTheSameArguments(t *testing.T) {
	for english, translation := range french {
		if want, got := arguments(english), arguments(translation); !maps.Equal(got, want) {
			t.Errorf("%q takes %v, but its French %q takes %v", english, want, translation, got)
		}
	}
}

func TestArguments(t *testing.T) {
	for format, want := range map[string]map[int]string{
		"100%% of %d in %.40q": {1: "d", 2: ".40s"},
		"%[2]s, %d, %[1]q":     {1: "s", 2: "s", 3: "d"},
	} {
		if got := arguments(format); !maps.Equal(got, want) {
			t.Errorf("%q takes %v, want %v", format, got, want)
		}
	}
}

var verb = regexp.MustCompile(`%([-+# 0-9.]*)(?:\[(\d+)\])?([a-zA-Z%])`)

// arguments gives a format's verb for each argument. French has its own quotation marks, so %q counts as %s.
func arguments(format string) map[int]string {
	verbs, next := map[int]string{}, 1
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		flags, index, letter := match[1], match[2], match[3]
		if letter == "%" {
			continue
		}
		if index != "" {
			next, _ = strconv.Atoi(index)
		}
		verbs[next] = flags + strings.ReplaceAll(letter, "q", "s")
		next++
	}
	return verbs
}

// checkMessages reports each place where English could reach someone who reads French.
func checkMessages(p *packages.Package, report func(at token.Position, complaint string)) {
	complain := func(node ast.Node, complaint string) {
		if complaint != "" {
			report(p.Fset.Position(node.Pos()), complaint)
		}
	}
	for node := range nodes(p) {
		switch node := node.(type) {
		case *ast.CompositeLit:
			built := p.TypesInfo.TypeOf(node)
			if pointer, ok := built.(*types.Pointer); ok {
				built = pointer.Elem()
			}
			if p.PkgPath != faultPackage && (isFault(built, "Error") || isFault(built, "Message") && hasOwnFormat(p, node)) {
				complain(node, fmt.Sprintf("a %s is built outside its package: use Say, New, At or Refuse", built))
			}
		case *ast.CallExpr:
			if at := formatIndex(p, node); at >= 0 {
				complain(node.Args[at], checkFormat(p, node.Args[at]))
				if !node.Ellipsis.IsValid() {
					for _, arg := range node.Args[at+1:] {
						complain(arg, checkArgument(p, arg))
					}
				}
			}
		}
	}
}

// hasOwnFormat is false for an empty message, and for a copy of another.
func hasOwnFormat(p *packages.Package, message *ast.CompositeLit) bool {
	for node := range ast.Preorder(message) {
		if field, ok := node.(*ast.SelectorExpr); ok && field.Sel.Name == "Format" && isFault(p.TypesInfo.TypeOf(field.X), "Message") {
			return false
		}
	}
	return len(message.Elts) > 0
}

// formatIndex finds the string parameter named format, if the call is to a function of this module that has one.
func formatIndex(p *packages.Package, call *ast.CallExpr) int {
	signature, ok := p.TypesInfo.TypeOf(call.Fun).Underlying().(*types.Signature)
	if !ok || p.TypesInfo.Types[call.Fun].IsType() {
		return -1
	}
	return slices.IndexFunc(slices.Collect(signature.Params().Variables()), func(v *types.Var) bool {
		return isFormat(v) && strings.HasPrefix(v.Pkg().Path(), "valyum/")
	})
}

func isFormat(v *types.Var) bool { return v.Name() == "format" && v.Type() == types.Typ[types.String] }

func checkFormat(p *packages.Package, arg ast.Expr) string {
	if format, ok := stringConstant(p, arg); ok {
		return checkTranslated(format)
	}
	if name, ok := arg.(*ast.Ident); ok {
		if v, ok := p.TypesInfo.Uses[name].(*types.Var); ok && isFormat(v) && v.Kind() == types.ParamVar {
			return "" // the callers are checked
		}
	}
	return "the format is neither a constant nor this function's own format"
}

func checkTranslated(phrase string) string {
	if hasLetters(verb.ReplaceAllString(phrase, "")) && french[phrase] == "" {
		return fmt.Sprintf("%q has no French", phrase)
	}
	return ""
}

var errorType = types.Universe.Lookup("error").Type().Underlying().(*types.Interface)

func checkArgument(p *packages.Package, arg ast.Expr) string {
	given := p.TypesInfo.TypeOf(arg)
	text, isConstant := stringConstant(p, arg)
	if isFault(given, "Term") {
		return checkTranslated(text)
	}
	if call, ok := arg.(*ast.CallExpr); ok {
		if p.TypesInfo.Types[call.Fun].IsType() && given == types.Typ[types.String] {
			return "" // string(…) says that it is the same in every language
		}
		if method, ok := call.Fun.(*ast.SelectorExpr); ok {
			if name := method.Sel.Name; name == "Error" || name == "String" && isFault(p.TypesInfo.TypeOf(method.X), "Message") {
				return "this argument is already English: pass a fault.Message"
			}
		}
	}
	_, isNamed := types.Unalias(given).(*types.Named)
	_, isSlice := given.Underlying().(*types.Slice)
	switch {
	case isConstant && hasLetters(text):
		return "a string constant is not translated: put it in the format"
	case types.Implements(given, errorType):
		return "an error is not translated: pass a fault.Message"
	case isNamed && given.Underlying() == types.Typ[types.String]:
		return "a named string is not translated: write a sentence for each value, or use fault.Term or string(…)"
	case isSlice:
		return "a slice would be shown in brackets: use fault.List"
	}
	return ""
}

func nodes(p *packages.Package) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		for _, file := range p.Syntax {
			for node := range ast.Preorder(file) {
				if !yield(node) {
					return
				}
			}
		}
	}
}

func stringConstant(p *packages.Package, expr ast.Expr) (string, bool) {
	if value := p.TypesInfo.Types[expr].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value), true
	}
	return "", false
}

func isFault(t types.Type, name string) bool {
	return t != nil && types.Unalias(t).String() == faultPackage+"."+name
}

func hasLetters(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }
