services:
  golf:
    build: .
    restart: unless-stopped
    ports:
      - "8000:8000"
    environment:
      SCOREKEEPER_PUBLIC_URL: ${SCOREKEEPER_PUBLIC_URL:?Set it in .env to the address that phones use}
    volumes:
      - golf:/data

volumes:
  golf:
    name: golf # whatever this folder is called
