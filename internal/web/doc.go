// Package web is the site: public pages, a private page for each player, and
// the referee's desk. It lists the areas beneath it. Pages are rendered on the
// server and work without JavaScript. A handler reads the request, calls one use
// case of the club, and renders or redirects; it holds no rule.
//
// # Adding a page
//
// List its routes in its area's Routes:
//
//	page.Get(page.Anyone, "/seasons/{id}", showSeason).Cache(),
//	page.Get(page.Organiser, "/desk/seasons/{id}", editSeason),
//	page.Post(page.Organiser, "/desk/seasons/{id}", saveSeason).From(editSeason),
//
// A handler takes a [page.Request] and returns an error. It ends with r.Render,
// with r.Redirect (which carries a message to the next page) or with r.Download.
// A refusal becomes a status and a page: the page given to From, with what was
// typed and the field at fault marked; a confirmation page, after which
// r.Confirmed is true; or the error page. A secret in a path is always named
// {token}, which keeps it out of the logs. A form that replaces a record carries
// its stamp, for r.RefuseStale to check. A page that answers its own query, as a
// calculator does, is marked FromItself.
//
// Every posted form applies once, with nothing to write: see page/once.go. Only
// a download's route is marked Repeatable. A new form needs a line in
// once_stories_test.go. Whatever the club reports through [club.Txn.Losing] is
// put to the visitor as a question, again with nothing to write.
//
// r.Render("season", data) fills the area's templates/season.html, which defines
// "title" and "main", with a struct of its own. Every page can use the templates
// under any templates/parts, and the functions of page/functions.go and page/field.go:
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
// Links start with "/"; [page.Server.Publish] makes them relative.
//
// # Styles and scripts
//
// Every file under page/assets/css joins the one style sheet; components.css and
// forms.css show the markup of each component. An element with
// data-module="NAME" is handed to the function enhance of page/assets/js/NAME.js.
// The content security policy forbids inline scripts and style attributes.
// Package chart makes brackets, charts and QR codes, and package browsertest
// drives Chromium.
package web
