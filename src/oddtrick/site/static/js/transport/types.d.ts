// Written by `make api`, from the Python types. Do not edit it.

