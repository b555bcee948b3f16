package source

import (
	"slices"
	"strconv"
	"strings"
)

// Path names an input by its keys from the top. The empty path is all inputs.
type Path string

// Keys may hold dots, so a control character stands before each, and another marks a list index.
const (
	keyMark   = "\x1f"
	indexMark = "\x1e"
)

// Environment is the parent of inputs that are not values, such as the APIs
// that a cluster serves or a host's groups. They stay out of the witness.
const Environment Path = keyMark + "\x00environment"

// PathOf returns the path with these keys.
func PathOf(keys ...string) Path {
	var p Path
	for _, key := range keys {
		p = p.Key(key)
	}
	return p
}

// Key returns the path of a map's entry.
func (p Path) Key(key string) Path { return p + keyMark + Path(key) }

// Index returns the path of a list's item.
func (p Path) Index(i int) Path { return p.Key(indexMark + strconv.Itoa(i)) }

// IndexOf returns the list index that one of a path's Keys stands for, if it is one.
func IndexOf(key string) (int, bool) {
	digits, ok := strings.CutPrefix(key, indexMark)
	if !ok {
		return 0, false
	}
	i, err := strconv.Atoi(digits)
	return i, err == nil
}

// Keys returns the path's steps.
func (p Path) Keys() []string {
	if p == "" {
		return nil
	}
	return strings.Split(string(p[1:]), keyMark)
}

// Parent returns the path without its last step.
func (p Path) Parent() Path { return p[:max(strings.LastIndex(string(p), keyMark), 0)] }

// Last returns the path's last step.
func (p Path) Last() string { return string(p[strings.LastIndex(string(p), keyMark)+1:]) }

// Top returns the path's first step.
func (p Path) Top() string {
	top, _, _ := strings.Cut(strings.TrimPrefix(string(p), keyMark), keyMark)
	return top
}

// Within reports whether p is ancestor or lies under it.
func (p Path) Within(ancestor Path) bool {
	rest, ok := strings.CutPrefix(string(p), string(ancestor))
	return ok && (rest == "" || rest[0] == keyMark[0])
}

// List returns the outermost list that the path passes through, if any.
func (p Path) List() (Path, bool) {
	list, _, ok := strings.Cut(string(p), keyMark+indexMark)
	return Path(list), ok
}

// String writes the path as users do: a.b[0].c.
func (p Path) String() string {
	var b strings.Builder
	for n, key := range p.Keys() {
		if i, ok := IndexOf(key); ok {
			b.WriteString("[" + strconv.Itoa(i) + "]")
			continue
		}
		if n > 0 {
			b.WriteByte('.')
		}
		b.WriteString(strings.TrimPrefix(key, "\x00"))
	}
	return b.String()
}

// IsCollection reports whether a key is a plural, under which users list things by names of their own.
func IsCollection(key string) bool {
	return strings.HasSuffix(key, "s") && !slices.ContainsFunc([]string{"ss", "us", "is", "ics", "tls", "dns", "aws"}, func(end string) bool {
		return strings.HasSuffix(strings.ToLower(key), end)
	})
}
