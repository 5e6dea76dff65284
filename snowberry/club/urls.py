from django.urls import URLPattern, URLResolver

urlpatterns: list[URLPattern | URLResolver] = [
]

pages: list[URLPattern | URLResolver] = [
]
