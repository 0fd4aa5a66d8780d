# Put DISCORD_TOKEN=… in .env beside this file, and then: docker compose up -d --build
services:
  bot:
    build:
      context: .
      dockerfile: deploy/Dockerfile
    container_name: countdown
    env_file: .env
    volumes:
      - data:/data
    # It comes back after a crash or a reboot. A loop of crashes cannot use up Discord's 1,000 connections a day:
    # the bot asks how many are left before it connects, and waits if they are running short.
    restart: unless-stopped
    logging:
      driver: local  # which, unlike the default, never fills the disk

volumes:
  data:
    name: countdown
