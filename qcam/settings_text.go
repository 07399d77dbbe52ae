package qcam

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// formatSetting writes a setting so that [parseSetting] reads back the same bits.
func formatSetting(value reflect.Value) string {
	switch value.Kind() {
	case reflect.Bool:
		return strconv.FormatBool(value.Bool())
	case reflect.String:
		return strconv.Quote(value.String())
	case reflect.Array:
		items := make([]string, value.Len())
		for i := range items {
			items[i] = formatSetting(value.Index(i))
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	return strconv.FormatFloat(value.Float(), 'g', -1, 64)
}

// parseSetting reads text into a setting. If it cannot, it returns what the text must be.
func parseSetting(text string, into reflect.Value) (wanted string) {
	text = strings.TrimSpace(text)
	switch into.Kind() {
	case reflect.Bool:
		if text != "true" && text != "false" {
			return "true or false"
		}
		into.SetBool(text == "true")
	case reflect.String:
		unquoted, err := strconv.Unquote(text)
		if err != nil {
			return "text in double quotes"
		}
		into.SetString(unquoted)
	case reflect.Array:
		if !parseList(text, into) {
			return fmt.Sprintf("a list of %d finite numbers", into.Len())
		}
	default:
		number, err := strconv.ParseFloat(text, 64)
		if err != nil || !finite(number) {
			return "a finite number"
		}
		into.SetFloat(number)
	}
	return ""
}

func parseList(text string, into reflect.Value) bool {
	text, opened := strings.CutPrefix(text, "[")
	text, closed := strings.CutSuffix(text, "]")
	items := strings.Split(strings.TrimSuffix(strings.TrimSpace(text), ","), ",")
	ok := opened && closed && len(items) == into.Len()
	for i := 0; ok && i < len(items); i++ {
		ok = parseSetting(items[i], into.Index(i)) == ""
	}
	return ok
}
