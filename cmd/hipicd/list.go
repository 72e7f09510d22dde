package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"hipicd/internal/log"
)

const listUsage = `Usage: hipicd list [OPTIONS]

Shows every driver manifest in search order, whether its driver works, and its devices with the
ordinals that a program will see. Each driver is loaded in a process of its own. Layers follow.
`

func list(args []string) error {
	flags := newFlags("hipicd list")
	asJSON := flags.Bool("json", false, "print JSON")
	limit := flags.Duration("timeout", defaultProbeLimit, "how long a driver may take to load")
	if err := parseFlags(flags, listUsage, args); err != nil {
		return err
	}
	if err := checkSurveyArguments(flags, *limit); err != nil {
		return err
	}
	found := survey(*limit)
	if *asJSON {
		return printJSON(found)
	}
	_, err := fmt.Print(found.text())
	return err
}

func checkSurveyArguments(flags *pflag.FlagSet, limit time.Duration) error {
	if flags.NArg() > 0 {
		return usageError(flags, "unexpected argument %q", flags.Arg(0))
	}
	if limit <= 0 {
		return usageError(flags, "--timeout must be positive, not %v", limit)
	}
	return nil
}

func printJSON[T any](value T) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// text lays the report out for people.
func (r report) text() string {
	var out strings.Builder
	field := func(label, value string) {
		if value != "" {
			fmt.Fprintf(&out, "  %-10s%s\n", label, log.Text(value))
		}
	}
	visible := 0
	for _, driver := range r.Drivers {
		fmt.Fprintf(&out, "%s: %s\n", log.Text(driver.Name), driver.Status)
		field("reason", driver.Reason)
		field("manifest", cmp.Or(driver.Manifest, "built in"))
		field("backend", string(driver.Backend))
		field("library", driver.Library)
		if driver.Priority != 0 {
			field("priority", fmt.Sprint(driver.Priority))
		}
		for _, warning := range driver.Warnings {
			field("warning", warning)
		}
		if driver.Preload != "" {
			field("note", fmt.Sprintf("a C++ program must preload %s, as \"hipicd run\" does", driver.Preload))
		}
		for _, device := range driver.Devices {
			if device.Ordinal == nil {
				field("device -", fmt.Sprintf("%s (%s)", device.Name, device.Reason))
				continue
			}
			field(fmt.Sprintf("device %d", *device.Ordinal), device.Name)
			visible++
		}
		out.WriteString("\n")
	}
	for _, layer := range r.Layers {
		fmt.Fprintf(&out, "layer %s: %s\n", log.Text(layer.Name), layer.Status)
		field("reason", layer.Reason)
		field("does", layer.Description)
		field("manifest", layer.Manifest)
		field("library", layer.Library)
		for _, warning := range layer.Warnings {
			field("warning", warning)
		}
		if layer.On {
			field("note", "HIPICD_LAYERS turns it on")
		}
		out.WriteString("\n")
	}
	for _, file := range r.Skipped {
		fmt.Fprintf(&out, "file %s: skipped\n", log.Text(file.Path))
		field("reason", file.Reason)
		out.WriteString("\n")
	}
	switch visible {
	case 0:
		out.WriteString("Programs see no device. They need a driver, such as an OpenCL runtime that accepts SPIR-V\n" +
			"(PoCL 7.1 does), either installed for libOpenCL.so.1 or named by a manifest in ~/.config/hip/icd.d.\n")
	case 1:
		out.WriteString("Programs see 1 device.\n")
	default:
		fmt.Fprintf(&out, "Programs see %d devices.\n", visible)
	}
	return out.String()
}
