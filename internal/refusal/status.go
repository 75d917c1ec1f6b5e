package refusal

import "net/http"

var statuses = map[Kind]int{
	KindInvalid:     http.StatusUnprocessableEntity,
	KindNotFound:    http.StatusNotFound,
	KindConflict:    http.StatusConflict,
	KindUnconfirmed: http.StatusConflict,
	KindForbidden:   http.StatusForbidden,
	KindTooLarge:    http.StatusRequestEntityTooLarge,
	KindThrottled:   http.StatusTooManyRequests,
	KindUnavailable: http.StatusServiceUnavailable,
}

// HTTPStatus returns the status with which the site and the API refuse.
func (k Kind) HTTPStatus() int { return statuses[k] }
