package dispatch

import (
	"errors"
	"fmt"
	"slices"
)

// Minor is a minor version of ROCm 5, such as 7 for 5.7.1.
type Minor int

// The releases that libamdhip64.so.5 follows.
const (
	OldestMinor Minor = 2
	NewestMinor Minor = 7
)

// EnumForm is how some releases of ROCm 5 number an enumeration.
type EnumForm struct {
	Until  Minor       // the last of those releases
	Values List[int64] // every value that they can express; none if they have the newest form
	Merged List[int64] // further numbers, each with the value that later releases give instead
}

// FormIn returns the enumeration as a release has it, with its Values filled in.
func (e Enum) FormIn(minor Minor) EnumForm {
	if i := slices.IndexFunc(e.ABI5, func(f EnumForm) bool { return minor <= f.Until }); i >= 0 && e.ABI5[i].Values != nil {
		return e.ABI5[i]
	}
	return EnumForm{Values: e.Values}
}

// HasABI5FieldsIn reports whether a release has the fields in ABI5.
func (s Struct) HasABI5FieldsIn(minor Minor) bool {
	return s.ABI5 != nil && (s.ABI5Until == 0 || minor <= s.ABI5Until)
}

// DiffersInABI5 reports whether a type, or one inside it, has another form in some release of ROCm 5.
func (api *API) DiffersInABI5(name string) bool {
	if enum, ok := api.Enums.Find(name); ok {
		return enum.ABI5 != nil
	}
	s, _ := api.Structs.Find(name)
	return s.ABI5 != nil || slices.ContainsFunc(s.Fields.Leaves(), func(f Field) bool {
		return f.Type.Stars() == 0 && api.DiffersInABI5(f.Type.Base())
	})
}

// checkROCm5 finds the mistakes in what is said of ROCm 5. exported holds every symbol.
func (api *API) checkROCm5(exported map[string]bool) error {
	var problems []error
	for minor, names := range api.ROCm5Symbols {
		for _, name := range names {
			if !exported[name] {
				problems = append(problems, fmt.Errorf("%s, a symbol of ROCm 5.%d, is not exported", name, minor))
			}
		}
	}
	for _, e := range api.Enums {
		previous := OldestMinor - 1
		for _, form := range e.Value.ABI5 {
			if form.Until <= previous || form.Until > NewestMinor {
				problems = append(problems, fmt.Errorf("%s: `until` must rise, from %d to %d", e.Name, OldestMinor, NewestMinor))
			}
			previous = form.Until
			for _, v := range slices.Concat(form.Values, form.Merged) {
				if _, ok := e.Value.Values.Find(v.Name); !ok {
					problems = append(problems, fmt.Errorf("%s has no value %s", e.Name, v.Name))
				}
			}
		}
	}
	return errors.Join(problems...)
}
