package web

import (
	"encoding/json"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
)

func (s *Server) exportPlayer(v *visit, who club.Contact) error {
	data, err := s.club.PersonalData(v.ctx, v.actor, who.ID)
	if err != nil {
		return err
	}
	file, err := json.MarshalIndent(data, "", "  ")
	if err != nil {
		return err
	}
	return v.download("player-"+strconv.Itoa(who.ID)+".json", "application/json", file)
}

func (s *Server) erasePlayer(v *visit, who club.Contact) error {
	told, err := s.club.ErasePlayer(v.ctx, v.actor, who.ID, v.confirmed())
	if err != nil {
		return err
	}
	v.warn(told[1:]...)
	return v.redirect(v.back, told[0])
}
