# The Debian package. packaging/build sets the variables.
name: arbitre
version: ${VERSION}
arch: ${ARCH}
section: games
priority: optional
maintainer: The Arbitre authors
homepage: https://github.com/arbitre-club/arbitre
license: MIT
description: |-
  referee for game clubs
  Runs duels by mail, forum bouts and DBM weekends, in French and English,
  with results that players can check.
depends: [passwd]
recommends: [ca-certificates]
contents:
  - { src: "${BINARY}", dst: /usr/bin/arbitre, expand: true }
  - { src: packaging/arbitre-admin, dst: /usr/sbin/arbitre-admin }
  - { src: packaging/arbitre.service, dst: /lib/systemd/system/arbitre.service }
  - { src: packaging/environment, dst: /etc/default/arbitre, type: config|noreplace, file_info: { mode: 0600 } }
  - { src: docs/*.md, dst: /usr/share/doc/arbitre/ }
  - { src: LICENSE, dst: /usr/share/doc/arbitre/copyright }
scripts:
  postinstall: packaging/postinst
  preremove: packaging/prerm
  postremove: packaging/postrm
