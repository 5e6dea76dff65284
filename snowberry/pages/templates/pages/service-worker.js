{% load django_vite %}self.release = {{ release|safe }};
importScripts("{% vite_asset_url 'src/worker/worker.ts' %}");
