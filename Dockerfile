FROM python:3.13-slim
WORKDIR /src
COPY pyproject.toml setup.py README.md ./
COPY scorekeeper scorekeeper
COPY static static
COPY templates templates
RUN pip install --no-cache-dir . && install -d -o 65534 -m 700 /data
USER 65534
ENV SCOREKEEPER_DATA=/data
VOLUME /data
EXPOSE 8000
CMD ["scorekeeper"]
