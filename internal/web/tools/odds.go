package tools

import (
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/web/chart"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

type oddsView struct {
	Form   boutForm
	Report *document.Document // nil until a bout is typed
	Passes float64
	Ends   chart.Bars
	Risks  [2]chart.Bars
	Gains  [2]chart.Bars
}

func calculateOdds(r *page.Request) error {
	form, err := typedBout(r, "/tools/odds")
	if err != nil {
		return err
	}
	data, p := oddsView{Form: form}, r.Printer
	if !r.Asks("a_charisma") {
		return r.Render("tool-odds", data)
	}
	called, fighters, terms, err := data.Form.read()
	if err != nil {
		return err
	}
	forecast, err := jsonapi.InTurn(r.Ctx, terms, func() (bouts.Forecast, error) { return form.game.Forecast(fighters, terms) })
	if err != nil {
		return err
	}
	data.Report, data.Passes = new(forecast.Report(p, called)), forecast.Passes
	data.Ends = endsChart(p, called, forecast)
	data.Risks, data.Gains = sideCharts(called, forecast.Risks(p)), sideCharts(called, forecast.Improvements(p))
	return r.Render("tool-odds", data)
}

func endsChart(p *locale.Printer, called [2]string, f bouts.Forecast) chart.Bars {
	bars, colours := chart.Bars{Max: 1}, [3]int{0, 2, 1} // each fighter keeps their colour down the page
	for i, label := range f.Outcomes(p, called) {
		chance := [3]float64{f.WinA, f.Draw, f.WinB}[i]
		bars.Bars = append(bars.Bars, chart.Bar{Label: label, Value: chance, Text: bouts.Chance(p, chance), Series: colours[i]})
	}
	return bars
}

// sideCharts draws the figures once for each fighter, to the same scale.
func sideCharts(called [2]string, figures []bouts.Figure) (charts [2]chart.Bars) {
	full := 1e-4 // so that mere rounding draws no bar
	for _, figure := range figures {
		full = max(full, figure.Values[0], figure.Values[1])
	}
	for i, name := range called {
		charts[i] = chart.Bars{Caption: name, Max: full}
		for _, figure := range figures {
			charts[i].Bars = append(charts[i].Bars, chart.Bar{Label: figure.Label, Value: max(figure.Values[i], 0), Text: figure.Texts[i], Series: i})
		}
	}
	return charts
}
