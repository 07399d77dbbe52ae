package save

import (
	"bytes"
	"encoding/json"
)

// raw is a value that is still JSON. A whole world as trees would take ten times the memory.
type raw []byte

func (r raw) MarshalJSON() ([]byte, error) { return r, nil }

// UnmarshalJSON shares the text, so use it only with json.Unmarshal, which does not reuse that.
func (r *raw) UnmarshalJSON(text []byte) error {
	*r = text
	return nil
}

// tree parses the value. Of a long list or object it parses one level, and leaves the items raw.
func (r raw) tree() (tree any, err error) {
	const long = 1 << 16 // bytes
	switch {
	case len(r) > long && r[0] == '[':
		var list []raw
		err = json.Unmarshal(r, &list)
		items := make([]any, len(list))
		for i := range list {
			items[i] = &list[i]
		}
		return items, err
	case len(r) > long && r[0] == '{':
		named, err := r.table()
		fields := map[string]any{}
		for name, value := range named {
			fields[name] = &value
		}
		return fields, err
	}
	decoder := json.NewDecoder(bytes.NewReader(r))
	decoder.UseNumber()
	err = decoder.Decode(&tree)
	return tree, err
}

// parsed returns a tree as it is, or that of a raw item.
func parsed(tree any) (any, error) {
	if text, isRaw := tree.(*raw); isRaw {
		return text.tree()
	}
	return tree, nil
}

func (r raw) table() (t table, err error) {
	if r != nil {
		err = json.Unmarshal(r, &t)
	}
	return t, err
}

// table holds values by their component's name.
type table map[string]raw

// text returns a table as JSON, or nil if it is empty.
func (t table) text() (raw, error) {
	if len(t) == 0 {
		return nil, nil
	}
	return json.Marshal(t)
}
