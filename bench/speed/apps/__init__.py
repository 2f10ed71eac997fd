"""What Factlayer is compared with, each behind FastAPI as `POST /append` and `POST /read`."""
