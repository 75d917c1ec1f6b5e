// Package web is the site: public pages, a private page for each player, and
// the referee's desk. Pages are rendered on the server and work without
// JavaScript. A handler reads the request, calls one use case of the club, and
// renders or redirects; it holds no rule.
//
// # Adding a page
//
// List an area's routes beside its handlers, and add that list to
// [Server.Routes]:
//
//	func (s *Server) seasonRoutes() []Route {
//		return []Route{
//			get(Anyone, "/seasons/{id}", s.showSeason).cached(),
//			get(Organiser, "/desk/seasons/{id}", s.editSeason),
//			post(Organiser, "/desk/seasons/{id}", s.saveSeason).from(s.editSeason),
//		}
//	}
//
// A handler takes a visit and returns an error. It ends with v.render, with
// v.redirect (which carries a message to the next page) or with v.download. A
// refusal becomes a status and a page: the page given to from, with what was
// typed and the field at fault marked; a confirmation page, after which
// v.confirmed is true; or the error page. A secret in a path is always named
// {token}, which keeps it out of the logs. A form that replaces a record carries
// its stamp, for v.refuseStale to check.
//
// v.render("season", view) fills templates/season.html, which defines "title"
// and "main", with a struct of its own. Every page can use the templates under
// templates/parts, and the functions listed in functions.go and field.go:
//
//	{{define "title"}}{{.Name}}{{end}}
//	{{define "main"}}
//	<header class="page-head"><h1>{{.Name}}</h1><p>{{T KEY (Count .Players)}}</p></header>
//	<form class="card" method="post" action="{{action .URL}}">
//	  {{template "field" input "text" "name" (T KEY) | value .Name | required}}
//	  <div class="actions"><button class="primary">{{T KEY}}</button></div>
//	</form>
//	{{end}}
//
// Links start with "/"; [Server.Publish] makes them relative.
//
// # Styles and scripts
//
// Every file under assets/css joins the one style sheet; components.css and
// forms.css show the markup of each component. An element with
// data-module="NAME" is handed to the function enhance of assets/js/NAME.js.
// The content security policy forbids inline scripts and style attributes.
// Package draw makes brackets, charts and QR codes, and package browsertest
// drives Chromium.
package web
